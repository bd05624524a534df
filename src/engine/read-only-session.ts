import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { foldEvents } from '../run/fold/fold.js';
import { readLog } from '../run/store/event-log.js';
import { isLocked } from '../run/store/lock.js';
import { inspectStateDirectory, statePath } from '../run/store/state-directory.js';
import { FILES, STATE_DIRECTORY } from '../workspace/state-files.js';
import type { Workspace } from '../workspace/workspace.js';
import { Observer } from './observer.js';
import type { RunOptions } from './options.js';
import type { ReportSource } from './report/report.js';
import type { Engine } from './serve.js';
import { withRepository } from './session.js';

/** A call that only reads the run. It needs no lock, and keeps its snapshots in a temporary folder. */
export interface ReadOnlySession extends Engine, ReportSource {
  workspace: Workspace;
  /** Whether a writer is at work. */
  isBusy: boolean;
  lastMovedAt: string | undefined;
}

export function withReadOnlySession<Result>(
  options: RunOptions,
  work: (session: ReadOnlySession) => Promise<Result>,
): Promise<Result> {
  return withRepository(options, async (repository) => {
    const { root } = repository;
    await inspectStateDirectory(repository);
    const { events, lastMovedAt } = await readLog(root, { mend: false });
    const state = foldEvents(events);
    const isBusy = await isLocked(root);
    // The attempt in flight has not been interrupted.
    if (isBusy) for (const stage of state?.round.stages ?? []) stage.unfinished = 0;
    const directory = await mkdtemp(path.join(tmpdir(), 'planrelay-status-'));
    const exclude = [STATE_DIRECTORY, ...(state?.messageFiles ?? [])];
    const workspace = { repository, directory, lender: statePath(root, FILES.snapshots), exclude };
    try {
      const observer = new Observer({ state, snapshots: () => workspace });
      const session = { root, state, options, workspace, isBusy, lastMovedAt, observer };
      return await work({ ...session, perform: refuseEffect });
    } finally {
      await rm(directory, { recursive: true, force: true });
    }
  });
}

function refuseEffect({ type }: { type: string }): never {
  throw new Error(`a call that only reads was asked to ${type}`);
}
