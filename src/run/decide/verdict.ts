import type { Plan } from '../../documents/plan/schema.js';
import type { ReviewReply } from '../../documents/review-reply/schema.js';
import { resolveDrops } from '../owed/drops.js';
import { failedSteps } from '../progress/phase.js';
import type { RunState } from '../state.js';
import type { StepName } from '../stored-values.js';
import { type Decision, LOOK } from './decision.js';
import { end, refuse } from './ending.js';
import type { Facts } from './facts.js';
import type { LoadRequest } from './request.js';

/** A verdict counts only for a round that was reviewed. Any but ACCEPT needs a fix plan. */
export function decideVerdict(
  state: RunState | null,
  facts: Facts,
  request: LoadRequest,
  reply: ReviewReply,
  takeFixPlan: (plan: Plan, drops: StepName[]) => Decision,
): Decision {
  const { verdict, plan } = reply;
  if (state?.ended !== null) {
    return end(state, facts, refuse('verdict_without_run', { kind: 'verdict-without-run', verdict }));
  }
  if (!state.round.review) {
    return end(state, facts, refuse('verdict_without_review', { kind: 'verdict-without-review', verdict }));
  }
  const refusal = refuseOtherReview(state, facts, reply);
  if (refusal) return refusal;
  const { steps: drops, problems } = resolveDrops(state, reply);
  if (problems.length > 0) return sendBack(problems);
  if (verdict === 'ACCEPT') return accept(state, facts, request, drops);
  if (plan) return takeFixPlan(plan, drops);
  const missing = request.message.diagnostics.find(({ ruleId }) => ruleId === 'missing-fix-plan');
  const problem = missing
    ? `${missing.message} ${missing.hint}`
    : `The verdict is ${verdict}, but no fix plan follows it. End with a fix-only Implementation Plan.`;
  return sendBack([problem]);
}

/** Tells both the architect and the person what is wrong with a reply. */
export function sendBack(problems: string[]): Decision {
  return {
    type: 'write-refusal',
    problems,
    notices: problems.map((problem) => ({ kind: 'message-refused', problem })),
  };
}

/** Refuses a reply that names another review than the run's latest. Without an id on both, nothing can be told. */
export function refuseOtherReview(
  run: RunState,
  facts: Facts,
  { reviewId, verdict }: ReviewReply,
): Decision | undefined {
  const latest = run.latestReview;
  if (reviewId === undefined) return undefined;
  if (latest && (latest.id === undefined || latest.id === reviewId)) return undefined;
  const ids = { answered: reviewId, latest: latest?.id };
  return end(
    run,
    facts,
    refuse('wrong_review', { kind: 'other-review', verdict, ...ids, canSend: run.round.review !== null }),
  );
}

/** Ends the run, unless the verdict was given on other files than these, or over a failure. */
function accept(run: RunState, facts: Facts, { message, force }: LoadRequest, drops: StepName[]): Decision {
  if (!facts.files) return LOOK;
  const edited = facts.files.sinceReview;
  const failed = [...new Set([...(run.round.review?.failed ?? []), ...failedSteps(run.round)])];
  if (!force && edited.length > 0) {
    return end(run, facts, refuse('edited_after_review', { kind: 'edited-after-review', paths: edited }));
  }
  if (!force && failed.length > 0) {
    return end(run, facts, refuse('accepted_over_failure', { kind: 'accepted-over-failure', steps: failed }));
  }
  return { type: 'accept', message, drops, forced: edited.length + failed.length > 0 };
}
