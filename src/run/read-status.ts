import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Repository } from '../git/repository.js';
import { takeSnapshot } from '../git/snapshot.js';
import { isFresh } from './freshness.js';
import { findWrongBranch } from './guards.js';
import { refuse } from './load/refusal.js';
import type { RunOptions } from './options.js';
import { reviewAction } from './report/action.js';
import { invocationOf, outdated, type RunReport, reportState } from './report/report.js';
import { foldEvents } from './state/fold.js';
import { activeStage } from './state/progress.js';
import type { RunState } from './state/state.js';
import { readEvents } from './store/event-log.js';
import { FILES } from './store/files.js';
import { isLocked } from './store/lock.js';
import { withRepository } from './store/session.js';
import { inspectStateDirectory, STATE_DIRECTORY, statePath } from './store/state-directory.js';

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
    if (!state || state.ended) return result;
    const elsewhere = await findWrongBranch(repository, state);
    if (elsewhere) return { ...result, ...refuse(elsewhere.message, elsewhere.hint), ok: true, verified: false };
    if (!result.verified || (await isStillVerified(repository, state))) return result;
    return { ...outdated(result), action: reviewAction(invocationOf(options)) };
  });
}

/** Takes the snapshot in a store of its own, since the run's belongs to the one writer. */
async function isStillVerified(repository: Repository, { round, messageFiles }: RunState): Promise<boolean> {
  const directory = await mkdtemp(path.join(tmpdir(), 'planrelay-status-'));
  try {
    const lender = statePath(repository.root, FILES.snapshots);
    const store = { repository, directory, lender, exclude: [STATE_DIRECTORY, ...messageFiles] };
    return await isFresh(store, activeStage(round), await takeSnapshot(store));
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
