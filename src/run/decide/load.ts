import type { Plan } from '../../documents/plan/schema.js';
import { planIn } from '../../documents/plan-of-message.js';
import { MESSAGES, STATE_DIRECTORY } from '../../workspace/state-files.js';
import type { Notice } from '../notices/notice.js';
import { aboutPaths } from '../notices/wordings.js';
import { resolveDrops } from '../owed/drops.js';
import { planNextRound } from '../owed/next-round.js';
import { awaitsCorrection, correctPlan } from '../progress/correction.js';
import { phaseOf, roundNumber, runUnderway } from '../progress/phase.js';
import { forbiddenIn } from '../progress/scope.js';
import type { RunState } from '../state.js';
import type { StepName } from '../stored-values.js';
import { actionFor, sendingOf } from './actions.js';
import type { Decision } from './decision.js';
import { end, refuse } from './ending.js';
import { type Facts, performedOf } from './facts.js';
import { requireOpenRun, requireOwnCheckout, requireSameJob, reviewOfOpenRun, runIsOpen } from './guards.js';
import { decideQuestions } from './questions.js';
import type { LoadRequest, Message } from './request.js';
import { decideVerdict, refuseOtherReview, sendBack } from './verdict.js';

const MOST_PROBLEMS = 8;

/** Takes the architect's whole message: a plan, a verdict, a fix plan or questions. */
export function decideLoad(state: RunState | null, facts: Facts, request: LoadRequest): Decision {
  switch (facts.performed.at(-1)?.type) {
    case 'write-refusal':
      return end(state, facts, { ok: false, action: sendingOf('message_invalid', messagePath('refusal')) });
    case 'start-run':
    case 'start-round':
      return end(state, facts, { notices: request.finished ? [] : describeRound(requireOpenRun(state)) });
    case 'correct-plan':
    case 'accept':
      return end(state, facts);
    default:
      return request.finished ? takeFinishedPlan(state, facts, request) : takeMessage(state, facts, request);
  }
}

function takeFinishedPlan(state: RunState | null, facts: Facts, request: LoadRequest): Decision {
  const { message, finished } = request;
  const { document } = message;
  if (runUnderway(state)) throw finished?.branch?.hasPlan === false ? reviewOfOpenRun() : runIsOpen();
  if (!document) return refuseMessage(state, facts, message);
  if (document.kind !== 'plan')
    return end(state, facts, refuse('not_a_plan', { kind: 'not-a-plan', document: document.kind }));
  return awaitApproval(state, facts, message) ?? { type: 'start-run', message, plan: document.value, finished };
}

function takeMessage(state: RunState | null, facts: Facts, request: LoadRequest): Decision {
  const { message } = request;
  const { document } = message;
  if (message.kind === 'review-request' || message.isOwn) {
    return end(state, facts, {
      notices: [{ kind: 'own-message' }],
    });
  }
  if (!document) return refuseMessage(state, facts, message);
  // A plan that `run` judged can still be loaded, to do it step by step.
  if (state?.message === message.digest && (state.ended || state.round.stepwise)) {
    return end(state, facts, { notices: [{ kind: 'already-loaded' }] });
  }
  requireSameJob(state, message);
  const correction = planIn(document);
  if (correction && awaitsCorrection(state)) return takeCorrection(state, facts, message, correction);
  switch (document.kind) {
    case 'plan':
      return takePlan(state, facts, message, document.value);
    case 'review-reply':
      return decideVerdict(state, facts, request, document.value, (plan, drops) =>
        takeFixPlan(state, facts, message, plan, drops),
      );
    case 'questions':
      return decideQuestions(
        state,
        facts,
        request,
        document.value,
        awaitApproval(state, facts, message, state?.ended !== null),
      );
    default:
      return end(state, facts, refuse('not_a_message', { kind: 'not-from-architect', document: document.kind }));
  }
}

/** A plan alone is a fix plan when it answers the review of a stepwise run. */
function takePlan(state: RunState | null, facts: Facts, message: Message, plan: Plan): Decision {
  if (!runUnderway(state)) {
    return awaitApproval(state, facts, message) ?? { type: 'start-run', message, plan, finished: undefined };
  }
  if (phaseOf(state) !== 'in_review') throw runIsOpen({ mayCorrect: true });
  return takeFixPlan(state, facts, message, plan, []);
}

function takeFixPlan(state: RunState | null, facts: Facts, message: Message, plan: Plan, drops: StepName[]): Decision {
  const run = requireOpenRun(state);
  requireOwnCheckout(run, facts);
  const waiting = awaitApproval(state, facts, message, false);
  if (waiting) return waiting;
  return { type: 'start-round', message, drops, ...planNextRound(run, plan, drops) };
}

function takeCorrection(run: RunState, facts: Facts, message: Message, correction: Plan): Decision {
  const { document } = message;
  const refusal = document?.kind === 'review-reply' ? refuseOtherReview(run, facts, document.value) : undefined;
  if (refusal) return refusal;
  requireOwnCheckout(run, facts);
  const { steps: drops = [], problems = [] } =
    document?.kind === 'review-reply' ? resolveDrops(run, document.value) : {};
  if (problems.length > 0) return sendBack(problems);
  const waiting = awaitApproval(run, facts, message, false);
  if (waiting) return waiting;
  const corrected = correctPlan(run, correction, drops);
  return {
    type: 'correct-plan',
    message,
    drops,
    ...corrected,
    notices: [{ kind: 'correction-loaded', step: corrected.kept + 1 }],
  };
}

/** Nothing is stored or run until a person has allowed it. They are asked last, when nothing else can refuse the message. */
function awaitApproval(state: RunState | null, facts: Facts, message: Message, isNewRun = true): Decision | undefined {
  const risks = isNewRun ? [...message.settingsRisks, ...message.risks] : message.risks;
  const [asked] = performedOf(facts, 'ask-approval');
  if (!asked) return risks.length > 0 || message.needsApproval ? { type: 'ask-approval', risks } : undefined;
  const { approval } = asked;
  if (approval === 'approved') return undefined;
  if (approval === 'declined') return end(state, facts, { ok: false, action: actionFor('declined') });
  if (typeof approval === 'object') return sendBack(approval.problems);
  return end(state, facts, { ok: false, risks, action: actionFor('risky_commands') });
}

/** The architect can mend a document that has errors, or write a plan of another form again in ours. Any other text was copied by mistake. */
function refuseMessage(state: RunState | null, facts: Facts, { kind, diagnostics }: Message): Decision {
  const withSheet = diagnostics.some(({ ruleId }) => ruleId === 'unclear-steps');
  if (kind === null && !withSheet) {
    return end(state, facts, refuse('not_a_message', { kind: 'not-a-document' }));
  }
  const errors = diagnostics.filter(({ severity, ruleId }) => severity === 'error' && ruleId !== 'unknown-document');
  const problems = errors
    .slice(0, MOST_PROBLEMS)
    .map(({ line, message, hint }) => `Line ${line}: ${message} (${hint})`);
  if (errors.length > MOST_PROBLEMS) problems.push(`${errors.length - MOST_PROBLEMS} more of the same sort.`);
  return { type: 'write-refusal', problems, withSheet };
}

function describeRound(run: RunState): Notice[] {
  return [
    { kind: 'round-loaded', round: roundNumber(run), steps: run.round.plan.steps.length },
    ...run.round.carried.map(({ step, from }): Notice => {
      return { kind: 'step-carried', step, from: { ...from, title: run.round.plan.steps[step - 1]?.title ?? '' } };
    }),
    ...aboutPaths('paths-protected', forbiddenIn(run)),
  ];
}

function messagePath(name: keyof typeof MESSAGES): string {
  return `${STATE_DIRECTORY}/${MESSAGES[name]}`;
}
