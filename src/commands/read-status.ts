import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isFresh } from '../engine/freshness.js';
import { findWrongBranch } from '../engine/guards.js';
import { refuse } from '../engine/load/refusal.js';
import type { RunOptions } from '../engine/options.js';
import { invocationOf, outdated, type RunReport, reportState } from '../engine/report.js';
import { withRepository } from '../engine/session.js';
import type { Repository } from '../git/repository.js';
import { reviewAction } from '../machine/action.js';
import { FILES, STATE_DIRECTORY } from '../machine/files.js';
import { foldEvents } from '../machine/fold.js';
import { activeStage } from '../machine/progress.js';
import type { RunState } from '../machine/state.js';
import { readEvents } from '../store/event-log.js';
import { isLocked } from '../store/lock.js';
import { inspectStateDirectory, statePath } from '../store/state-directory.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';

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
