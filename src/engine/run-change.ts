import { existsSync } from 'node:fs';
import { PlanrelayError } from '../errors.js';
import type { Span } from '../review/patch.js';
import type { RunState } from '../run/state.js';
import { statePath } from '../run/store/state-directory.js';
import { FILES } from '../workspace/state-files.js';
import type { Workspace } from '../workspace/workspace.js';
import type { ReadOnlySession } from './read-only-session.js';

/** The whole change of a run, as two snapshots. */
export interface RunChange {
  run: RunState;
  workspace: Workspace;
  span: Span;
  /** Where the run's files are, from the state directory. */
  folder: string;
}

export function requireRun({ state }: ReadOnlySession): RunState {
  if (state) return state;
  throw new PlanrelayError('NO_RUN', 'there is no run yet', {
    hint: "copy the architect's plan, then run `planrelay apply`",
  });
}

/** An open run's change ends at the files as they are now, and an ended run's at the files that it last saw. */
export async function findChange(session: ReadOnlySession): Promise<RunChange> {
  const run = requireRun(session);
  const { base: from, round } = run;
  if (!run.ended) {
    const { tree: to } = await session.observer.look();
    return { run, workspace: session.workspace, span: { from, to }, folder: '.' };
  }
  const folder = `archive/${run.id}`;
  const lender = statePath(session.root, folder, FILES.snapshots);
  if (!existsSync(lender)) {
    throw new PlanrelayError('NO_RUN', 'the latest run has ended, and its snapshots are not in the archive', {
      hint: 'run `git diff` to see the change',
    });
  }
  const to = round.review?.current ? round.review.rebased : run.lastSeen;
  return { run, workspace: { ...session.workspace, lender }, span: { from, to }, folder };
}
