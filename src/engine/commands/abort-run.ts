import { PlanrelayError } from '../../errors.js';
import type { Notice } from '../../run/notices/notice.js';
import { archiveDamagedRun, archivePath, newRunId } from '../../run/store/archive.js';
import type { RunOptions } from '../options.js';
import { type RunReport, report } from '../report/report.js';
import { type Session, withLock } from '../session.js';
import { keepReplacedFiles, keepUndoneWork } from '../undone-work.js';
import { checkOptions } from './check-options.js';

/** Archives the open run, even one whose log is damaged, and leaves the files as they are. */
export async function abortRun(options: RunOptions = {}): Promise<RunReport> {
  checkOptions(options);
  return withLock(options, async (session) => report(session, { notices: await endRun(session) }));
}

async function endRun(session: Session): Promise<Notice[]> {
  const archived = (archive: string): Notice => ({ kind: 'aborted', archive });
  try {
    await session.open();
  } catch (error) {
    if (!(error instanceof PlanrelayError) || error.code !== 'CORRUPT_STATE') throw error;
    const id = `${newRunId()}-damaged`;
    const kept = await keepReplacedFiles(session, archivePath(id));
    await archiveDamagedRun(session.root, id);
    return [archived(archivePath(id)), ...kept];
  }
  if (!session.state || session.state.ended) return [{ kind: 'no-run' }];
  const { id } = session.run;
  const undone = await keepUndoneWork(session);
  await session.record({ type: 'run-ended', how: 'aborted', message: null, forced: false });
  return [archived(archivePath(id)), ...undone];
}
