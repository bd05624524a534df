import { PlanrelayError } from '../../errors.js';
import type { RunState } from '../state.js';

export function requireOpenRun(state: RunState | null): RunState {
  if (state && !state.ended) return state;
  throw new PlanrelayError('NO_RUN', 'no run is open', {
    hint: "stop and ask the person to load the architect's plan with `planrelay load`",
  });
}

/** Another branch's files are not the executor's work: they must be neither judged nor overwritten. */
export function findWrongBranch({ origin }: RunState, branch: string | null): PlanrelayError | null {
  if (!origin || branch === origin.head.branch) return null;
  const then = nameOfBranch(origin.head.branch);
  return new PlanrelayError('WRONG_BRANCH', `this run started on ${then}, but ${nameOfBranch(branch)} is checked out`, {
    hint: `stop and ask the person to go back to ${then}`,
  });
}

export function requireSameBranch(run: RunState, branch: string | null): void {
  const error = findWrongBranch(run, branch);
  if (error) throw error;
}

export function nameOfBranch(branch: string | null): string {
  return branch === null ? 'a detached HEAD' : `branch ${branch}`;
}

/** The refusal to start a run over a stepwise one. */
export function runIsOpen(): PlanrelayError {
  return new PlanrelayError('RUN_OPEN', 'a step-by-step run is still open, and a new plan never replaces one', {
    hint: 'stop and ask the person to finish that run (`planrelay status`) or to end it (`planrelay abort`)',
  });
}
