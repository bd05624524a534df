import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Repository } from '../git/repository.js';
import { takeSnapshot } from '../git/snapshot.js';
import type { RunOptions } from './options.js';
import { type RunReport, reportState } from './report/report.js';
import { foldEvents } from './state/fold.js';
import { activeStage, ranOn } from './state/progress.js';
import { inspectStateDirectory, STATE_DIRECTORY } from './state-directory.js';
import { readEvents } from './store/event-log.js';
import { isLocked } from './store/lock.js';
import { withRepository } from './store/session.js';

/** Says where the run stands. It runs no check, needs no lock and writes nothing in the repository. */
export function readStatus(options: RunOptions = {}): Promise<RunReport> {
  return withRepository(options, async (repository) => {
    await inspectStateDirectory(repository);
    const state = foldEvents(await readEvents(repository.root, { mend: false }));
    const isBusy = await isLocked(repository.root);
    // The attempt in flight has not been interrupted.
    if (isBusy) for (const stage of state?.round.stages ?? []) stage.unfinished = 0;
    const result = await reportState(repository.root, state, options);
    if (isBusy) result.notices.push('Another planrelay is working in this repository right now.');
    if (!result.verified || !state || state.ended || ranOn(activeStage(state.round), await peek(repository)))
      return result;
    return { ...result, verified: false, notices: [...result.notices, 'Files have changed since the checks ran.'] };
  });
}

/** A snapshot in a store of its own, since the run's belongs to the one writer. */
async function peek(repository: Repository): Promise<string> {
  const directory = await mkdtemp(path.join(tmpdir(), 'planrelay-status-'));
  try {
    return await takeSnapshot({ repository, directory, exclude: [STATE_DIRECTORY] });
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
