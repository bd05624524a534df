import { phaseOf } from '../progress/phase.js';
import type { RunState } from '../state.js';
import { type ActionData, actionFor } from './actions.js';
import { type Decision, LOOK } from './decision.js';
import { decideDrive } from './drive.js';
import { end, endWithoutSteps, refuse } from './ending.js';
import type { Facts } from './facts.js';
import { decideHeadMove, findWrongBranch, isMergeUnderway, requireOpenRun, requireOwnCheckout } from './guards.js';
import { decideLoad } from './load.js';
import { decideNext } from './next.js';
import type { PreviewRequest, Request } from './request.js';
import { decideReview } from './review.js';

/** The action after a call that threw. */
export const AFTER_AN_ERROR: ActionData = actionFor('error');

/**
 * What to do next about a request. It is pure, and nothing else makes an action or closes a step. The engine asks again
 * after each effect, until the answer is an ending. A request that cannot be served throws a `PlanrelayError`.
 */
export function decide(state: RunState | null, facts: Facts, request: Request): Decision {
  const last = facts.performed.at(-1);
  // Results say nothing of files that changed under them. If the same ones change again, the check writes them.
  if (last?.type === 'run-checks' && last.disturbed) {
    // A check may also write files of other names each time, so the third run stands.
    const mayWrite = last.mayWrite ? 'any' : last.disturbed;
    return { type: 'run-checks', step: last.step, recheck: last.recheck, mayWrite, prove: last.prove };
  }
  if (request.type === 'status') return decideStatus(state, facts);
  if (request.type === 'preview') return decidePreview(state, facts, request);
  const following = decideHeadMove(state, facts);
  if (following) return following;
  if (request.type === 'load') return decideLoad(state, facts, request);
  if (request.type === 'next' && state?.ended?.how === 'accepted') return end(state, facts);

  const run = requireOpenRun(state);
  if (request.type !== 'review' && !run.round.stepwise) return endWithoutSteps(run, facts);
  const isStarting = request.type === 'drive' && facts.performed.length === 0;
  if (request.type === 'next' || request.type === 'prepare-undo' || isStarting) requireOwnCheckout(run, facts);
  if (request.type === 'prepare-undo') return end(run, facts);
  const cutShort = run.round.stages.find(({ edits }) => edits?.after === null);
  if (cutShort?.edits) return { type: 'finish-edits', step: cutShort.step, batch: cutShort.edits.batch };
  const { files } = facts;
  if (!files) return LOOK;
  const seen = { ...facts, files };
  if (request.type === 'drive') return decideDrive(run, seen, request);
  return request.type === 'next' ? decideNext(run, seen, request) : decideReview(run, seen, request);
}

function decidePreview(state: RunState | null, facts: Facts, { hasPlan, fits }: PreviewRequest): Decision {
  if (!hasPlan) return end(state, facts, refuse('not_a_message', { kind: 'nothing-to-apply' }));
  return end(state, facts, { ok: fits, action: actionFor(fits ? 'previewed' : 'preview_mismatch') });
}

function decideStatus(state: RunState | null, facts: Facts): Decision {
  if (state?.ended !== null) return end(state, facts);
  const wrongBranch = findWrongBranch(state, facts);
  const refusal = isMergeUnderway(state, facts)
    ? refuse('merge_underway', { kind: 'merge-underway' })
    : wrongBranch && refuse('wrong_branch', { kind: 'wrong-branch', message: wrongBranch.message });
  if (!refusal) return end(state, facts);
  // A review of these very files waits for its verdict wherever HEAD is.
  if (phaseOf(state) === 'in_review' && !facts.files?.sinceReview.length) return end(state, facts);
  return { type: 'end', ...refusal, ok: true, verified: false };
}
