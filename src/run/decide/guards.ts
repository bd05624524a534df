import { PlanrelayError } from '../../errors.js';
import { MERGE_UNDERWAY } from '../notices/work.js';
import { runUnderway } from '../progress/phase.js';
import type { RunState } from '../state.js';
import type { Decision } from './decision.js';
import type { Facts } from './facts.js';
import type { Message } from './request.js';

export function requireOpenRun(state: RunState | null): RunState {
  if (state && !state.ended) return state;
  throw new PlanrelayError('NO_RUN', 'no run is open', {
    hint: "stop and ask the person to load the architect's plan with `planrelay load`",
  });
}

/** Another branch's files are not the executor's work: they must be neither judged nor overwritten. */
export function findWrongBranch({ origin, head: home }: RunState, { head }: Facts): PlanrelayError | null {
  if (!origin || !head || head.continuesRun) return null;
  const [then, now] = [home.branch, head.branch].map(nameOfBranch);
  return new PlanrelayError('WRONG_BRANCH', `this run started on ${then}, but ${now} is checked out`, {
    hint: `stop and ask the person to go back to ${then}`,
  });
}

/** Until a merge is committed, nothing tells its changes from the executor's. A plan may be for that very merge. */
export function isMergeUnderway({ round }: RunState, { head }: Facts): boolean {
  return head?.isMerging === true && !round.beganInMerge;
}

/** Throws unless the files that are checked out are the run's own. */
export function requireOwnCheckout(run: RunState, facts: Facts): void {
  // A rebase detaches HEAD, and going back to the branch is not the way out of it.
  if (isMergeUnderway(run, facts)) throw new PlanrelayError('WRONG_BRANCH', MERGE_UNDERWAY, { hint: FINISH_THE_MERGE });
  const error = findWrongBranch(run, facts);
  if (error) throw error;
}

export const FINISH_THE_MERGE = 'stop and ask the person to finish or abort the operation that `git status` shows';

/** Has the run follow HEAD, if that has moved along the run's own line. */
export function decideHeadMove(state: RunState | null, facts: Facts): Decision | undefined {
  const { head } = facts;
  if (state?.ended !== null || !head?.continuesRun || isMergeUnderway(state, facts)) return undefined;
  const { commit, branch } = head;
  const hasMoved = commit !== state.head.commit || branch !== state.head.branch;
  return hasMoved ? { type: 'follow-head', head: { commit, branch } } : undefined;
}

export function nameOfBranch(branch: string | null): string {
  return branch === null ? 'a detached HEAD' : `branch ${branch}`;
}

/** The refusal to start a run over a stepwise one. After a review, a plan that is loaded is the next round. */
export function runIsOpen({ mayCorrect = false } = {}): PlanrelayError {
  const correcting = mayCorrect ? '. If this plan corrects that run, run `planrelay review`, and then load it' : '';
  return new PlanrelayError('RUN_OPEN', 'a step-by-step run is still open, and a new plan never replaces one', {
    hint: `stop and ask the person to finish that run (\`planrelay status\`) or to end it (\`planrelay abort\`)${correcting}`,
  });
}

/** The refusal to review a branch over a stepwise run. */
export function reviewOfOpenRun(): PlanrelayError {
  return new PlanrelayError(
    'RUN_OPEN',
    'a step-by-step run is still open, and a review of the branch would replace it',
    {
      hint: 'to review that run, leave out the base. Otherwise stop and ask the person to finish it (`planrelay status`) or to end it (`planrelay abort`)',
    },
  );
}

/** Once `ask` has been used during a run, only a verdict shows that a plan is meant for that run. */
export function requireSameJob(state: RunState | null, { kind, followsOtherRequest }: Message): void {
  if (kind !== 'plan' || !followsOtherRequest || !runUnderway(state)) return;
  throw new PlanrelayError(
    'RUN_OPEN',
    'a run is still open, and this plan may answer the `ask` that was made during it',
    {
      hint: 'stop and ask the person to finish that run (`planrelay status`) or to end it (`planrelay abort`), and then to load this plan again. If the plan is for that run, it needs the line "Verdict: REVISE" above it',
    },
  );
}
