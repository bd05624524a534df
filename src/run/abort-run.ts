import { PlanrelayError } from '../errors.js';
import type { RunOptions } from './options.js';
import { type RunReport, report } from './report/report.js';
import { archiveDamagedRun, archivePath } from './store/archive.js';
import { type Session, withLock } from './store/session.js';

/** Archives the open run, even one whose log is damaged, and leaves the files as they are. */
export function abortRun(options: RunOptions = {}): Promise<RunReport> {
  return withLock(options, async (session) => {
    const archive = await endRun(session);
    const notice = archive ? `The run is archived in ${archive}. Your files are as they were.` : 'No run was open.';
    return report(session, { notices: [notice] });
  });
}

async function endRun(session: Session): Promise<string | null> {
  try {
    await session.open();
  } catch (error) {
    if (error instanceof PlanrelayError && error.code === 'CORRUPT_STATE') return archiveDamagedRun(session.root);
    throw error;
  }
  if (!session.state || session.state.ended) return null;
  const { id } = session.run;
  await session.record({ type: 'run-ended', how: 'aborted', message: null, forced: false });
  return archivePath(id);
}
