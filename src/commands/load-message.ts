import type { Plan } from '../documents/plan/schema.js';
import type { ReviewReply } from '../documents/review-reply/schema.js';
import { assertSameBranch, runIsOpen } from '../engine/guards.js';
import { accept } from '../engine/load/accept.js';
import { withholdApproval } from '../engine/load/approval.js';
import { isOwnMessage, type Message, readMessage } from '../engine/load/message.js';
import { askArchitect, refuse, refuseMessage } from '../engine/load/refusal.js';
import { startRound, startRun } from '../engine/load/start-round.js';
import type { PlanOptions } from '../engine/options.js';
import { invocationOf, type Outcome, type RunReport, report } from '../engine/report.js';
import { type Session, withSession } from '../engine/session.js';
import { phaseOf, roundNumber } from '../machine/progress.js';
import { forbiddenIn } from '../machine/scope.js';
import { matchPaths } from '../scope/path-patterns.js';
import { listPaths } from '../text/list-paths.js';

export interface LoadOptions extends PlanOptions {
  /** A person's decision: take an ACCEPT after later edits, or over a failed check. */
  force?: boolean | undefined;
}

/** Takes the architect's whole message: a plan, a verdict, a fix plan or questions. Runs no check. */
export function loadMessage(message: string | Plan, options: LoadOptions = {}): Promise<RunReport> {
  return withSession(options, async (session) => report(session, await receive(session, message, options)));
}

/** The same, for a caller that holds the session. */
export async function receive(session: Session, input: string | Plan, options: LoadOptions): Promise<Outcome> {
  const message = await readMessage(session.root, input, options);
  if (message.kind === 'review-request' || (await isOwnMessage(session.root, message.text))) {
    return { notices: ["That is planrelay's own message, not the architect's answer. Nothing changed."] };
  }
  const { document, diagnostics } = message;
  if (!document) return refuseMessage(session, message);
  const { state } = session;
  // A plan that `run` judged can still be loaded, to do it step by step.
  if (state?.message === message.digest && (state.ended || state.round.stepwise)) {
    return { notices: ['That message is already loaded. Nothing changed.'] };
  }
  switch (document.kind) {
    case 'plan':
      return { diagnostics, ...(await takePlan(session, message, document.value, options)) };
    case 'review-reply':
      return { diagnostics, ...(await takeVerdict(session, message, document.value, options)) };
    case 'questions': {
      const instruction = 'answer them: repeat the call at a terminal, or with one --answer for each question';
      const action = { type: 'answer_questions', actor: 'person', command: null, instruction } as const;
      return { diagnostics, questions: document.value, action };
    }
    default:
      return refuse(
        `That is a ${document.kind}, not a message from the architect.`,
        "copy the architect's whole reply and try again",
      );
  }
}

/** A plan alone is a fix plan when it answers the review of a stepwise run. */
async function takePlan(session: Session, message: Message, plan: Plan, options: LoadOptions): Promise<Outcome> {
  const { state } = session;
  const isStepwise = state?.ended === null && state.round.stepwise;
  if (isStepwise && phaseOf(state) !== 'in_review') throw runIsOpen();
  return begin(session, plan, options, () =>
    isStepwise ? continueWith(session, message, plan) : startRun(session, message, plan, options),
  );
}

async function takeVerdict(
  session: Session,
  message: Message,
  { verdict, plan }: ReviewReply,
  options: LoadOptions,
): Promise<Outcome> {
  const round = session.state?.ended === null ? session.state.round : null;
  if (!round) return refuse(`${verdict} is refused: no run is open.`, 'ask the architect for a plan, and load that');
  if (!round.review) {
    const review = `${invocationOf(options)} review`;
    return refuse(
      `${verdict} is refused: this round has had no review.`,
      `build one for the architect: ${review}`,
      review,
    );
  }
  if (verdict === 'ACCEPT') return accept(session, message, round.review, options.force ?? false);
  if (plan) return begin(session, plan, options, () => continueWith(session, message, plan));
  const problem = `The verdict is ${verdict}, but no fix plan follows it. End with a fix-only Implementation Plan.`;
  return askArchitect(session, [problem], { notices: [problem] });
}

async function continueWith(session: Session, message: Message, plan: Plan): Promise<void> {
  await assertSameBranch(session);
  await startRound(session, message, plan);
}

async function begin(session: Session, plan: Plan, options: LoadOptions, start: () => Promise<void>): Promise<Outcome> {
  const withheld = await withholdApproval(plan, options);
  if (withheld) return withheld;
  await start();
  const isGenerated = matchPaths(session.run.settings.generated);
  const forbidden = forbiddenIn(session.run).filter((path) => !isGenerated(path));
  const steps = `${plan.steps.length} step${plan.steps.length === 1 ? '' : 's'}`;
  return {
    notices: [
      `Loaded round ${roundNumber(session.run)}: ${steps}.`,
      ...(forbidden.length > 0 ? [`A change to these paths blocks every step: ${listPaths(forbidden)}`] : []),
    ],
  };
}
