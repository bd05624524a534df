import { readDocument } from '../../documents/document.js';
import type { Questions } from '../../documents/questions/schema.js';
import type { ActionReason } from '../../run/decide/actions.js';
import type { HaltCause } from '../../run/progress/halt.js';
import { applyPlan } from '../commands/apply-plan.js';
import { buildReview } from '../commands/build-review.js';
import { type DriveReport, drivePlan } from '../commands/drive-plan.js';
import type { LoadOptions } from '../commands/load-message.js';
import { nextStep } from '../commands/next-step.js';
import type { CallOptions } from '../options.js';
import { joinNotices } from '../report/notices.js';
import type { RunReport } from '../report/report.js';
import type { LoopOptions } from './options.js';
import { screenPlan } from './screen-plan.js';

type CarryOptions = LoopOptions & LoadOptions & Pick<CallOptions, 'screen'>;

/** The work fell short, and the architect can mend it. Any other halt waits for the person. */
const SHORTFALLS: HaltCause[] = ['failures', 'command_failed', 'no_progress'];
const CALL_FOR_A_REVIEW: ActionReason[] = [
  'check_failed',
  'outside_files',
  'forbidden_files',
  'unchanged',
  'step_open',
  'review_due',
  'halted',
  'edited_after_review',
];

export function waitsForPerson({ halt }: RunReport): boolean {
  return halt !== undefined && !SHORTFALLS.includes(halt.cause);
}

/** Does all that a reply calls for, up to the next message for the architect or a decision for the person. */
export async function takeReply(reply: string, root: string, options: LoopOptions): Promise<DriveReport> {
  const { document } = readDocument(reply);
  if (document?.kind === 'questions') return answerQuestions(reply, document.value, options);
  const report = await carryOut(reply, { ...options, screen: (risks) => screenPlan(reply, risks, root, options) });
  return goOnFrom(report, options);
}

/** Goes on with the open run. */
export async function resume(options: LoopOptions): Promise<DriveReport> {
  return goOnFrom(await carryOut(null, options), options);
}

function carryOut(reply: string | null, options: CarryOptions): Promise<DriveReport> {
  const { executor } = options;
  return executor ? drivePlan(reply, { ...options, executor }) : applyPlan(reply, options);
}

async function answerQuestions(reply: string, { questions, commands = [] }: Questions, options: LoopOptions) {
  const { answer, approve } = options;
  const answers: string[] = [];
  if (answer) for (const question of questions) answers.push(await answer(question));
  const screen: CallOptions['screen'] =
    approve &&
    (async (risks) => ((await approve({ plan: null, diff: '', commands, risks })) === true ? 'approved' : 'declined'));
  const report = await carryOut(reply, { ...options, executor: undefined, answers, screen });
  return report.action.reason === 'declined' ? applyPlan(reply, { ...options, answers, runCommands: false }) : report;
}

/** `verified` is the step whose checks have just been asked for. */
async function goOnFrom(report: DriveReport, options: LoopOptions, verified?: number | null): Promise<DriveReport> {
  const { action, work } = report;
  if (action.reason === 'manual_check' && work && options.answer) {
    const manual = work.verify.filter(({ command }) => command === null).map(({ expected }) => expected);
    const question = `Check by hand: ${manual.join('; ')}. What did you see?`;
    const note = await options.answer({ question, options: [], recommended: null });
    if (note.trim() === '') return report;
    const noted = join(report, await nextStep({ ...options, note }));
    return goOnFrom(noted.ok ? join(noted, await carryOut(null, options)) : noted, options);
  }
  if (action.reason === 'step_open' && action.step !== verified) {
    return goOnFrom(join(report, await carryOut(null, options)), options, action.step);
  }
  if (waitsForPerson(report) || !CALL_FOR_A_REVIEW.includes(action.reason)) return report;
  return { ...join(report, await buildReview(options)), ok: false };
}

function join(first: RunReport, second: DriveReport): DriveReport {
  return { ...second, checks: [...first.checks, ...second.checks], ...joinNotices(first, second) };
}
