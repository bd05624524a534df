import type { Diagnostic } from '../../documents/diagnostic.js';
import { countProofs, countUnnoticed } from '../../review/proof/count-proofs.js';
import type { CheckRecord } from '../../run/events.js';
import { failureIn, nameInRound } from '../../run/progress/phase.js';
import type { Work } from '../../run/progress/stage-work.js';
import {
  describeApplied,
  describeCommands,
  describeFailure,
  describeObstacle,
  describeWork,
  oneLine,
  placeOf,
} from '../../run/wording/describe-work.js';
import { keepHead, keepTail } from '../../text/cut-text.js';
import { quoteLaterLines } from '../../text/printable.js';
import { FILES, STATE_DIRECTORY } from '../../workspace/state-files.js';
import type { RunReport } from './report.js';

const MAX_LIST_CHARACTERS = 1_400;
const STEP_CUT = `… This step is too long to show here. First read all of it in ${STATE_DIRECTORY}/${FILES.step}`;
const STEP_ELSEWHERE = `Before you edit, read the step and what it forbids: \`status\` shows it, and so does ${STATE_DIRECTORY}/${FILES.step}`;

/** What a host adds to a report's text, in its own terms. */
interface HostWords {
  maxCharacters: number;
  /** Where a list that was cut is whole. */
  whole: { diagnostics: string; notices: string };
  opening?: string;
  /** The last lines, such as where the run stands and the next action. */
  closing: string[];
}

/** A report for a weak model that sees no exit code: the verdict and the next action come last. */
export function describeReport(report: RunReport, { maxCharacters, whole, opening = '', closing }: HostWords): string {
  const { work, steps, action } = report;
  // The step's obstacle is its first failure.
  const failure = report.ok ? undefined : failureIn(work ? report.checks : report.checks.toReversed());
  const others = report.checks.filter((check) => check !== failure);
  const head = paragraphs(opening, describeAccount(report, others, whole));
  const last = closing.join('\n');
  const problem = work?.obstacle
    ? describeObstacle(work, work.obstacle, steps.length)
    : failure && describeFailure(failure, placeOf(failure.step, steps.length));
  const room = maxCharacters - head.length - last.length;
  const tail = problem ? `${keepTail(problem, room - STEP_CUT.length)}\n${last}` : last;
  if (work && problem && !report.ok && hasOwnCode(work)) {
    const rest = [...describeApplied(work), STEP_ELSEWHERE, last].join('\n');
    return paragraphs(head, `${keepTail(problem, maxCharacters - head.length - rest.length)}\n${rest}`);
  }
  const step = work && action.actor === 'executor' ? describeWork(work, steps.length) : '';
  return paragraphs(head, keepHead(step, maxCharacters - head.length - tail.length, STEP_CUT), tail);
}

/** The reader did not write that code, and needs the error rather than the code again. */
function hasOwnCode({ applied, obstacle, halted }: Work): boolean {
  return applied.length > 0 && obstacle?.kind === 'failure' && !halted;
}

/** What this call read, ran and has to say. */
function describeAccount(report: RunReport, checks: CheckRecord[], whole: HostWords['whole']): string {
  const diagnostics = report.diagnostics.toSorted(errorsFirst).map(describeDiagnostic);
  const results = checks.map((check) => describeCheck(check, report.steps.length));
  const notices = [...report.notices.map(quoteLaterLines), ...describeRequests(report)];
  return paragraphs(
    keepHead(diagnostics.join('\n'), MAX_LIST_CHARACTERS, `… and more: ${whole.diagnostics}`),
    keepHead(notices.join('\n'), 2 * MAX_LIST_CHARACTERS, `… and more: ${whole.notices}`),
    keepTail(
      [...results, ...countProofs(report.proof ?? []), ...countUnnoticed(report.unnoticed ?? [])].join('\n'),
      MAX_LIST_CHARACTERS,
    ),
  );
}

function describeCheck(check: CheckRecord, stepCount: number): string {
  const { status, step, round, command, expected, exitCode, reason } = check;
  const place = round === undefined ? placeOf(step, stepCount) : `${nameInRound({ step, round })} (blocks nothing)`;
  if (command === null) return `MANUAL ${place}: ${oneLine(expected)}`;
  const isPlainPass = status === 'PASS' && exitCode === 0;
  return `${status} ${place}: ${oneLine(command)}${isPlainPass ? '' : `\n  ${oneLine(reason)}`}`;
}

function describeDiagnostic({ severity, line, column, message, hint, ruleId }: Diagnostic): string {
  const problem = `${severity}: line ${line}:${column}: ${oneLine(message)} [${ruleId}]`;
  return severity === 'error' ? `${problem}\n  hint: ${oneLine(hint)}` : problem;
}

function errorsFirst(a: Diagnostic, b: Diagnostic): number {
  return Number(b.severity === 'error') - Number(a.severity === 'error');
}

function describeRequests({ risks = [], questions, action }: RunReport): string[] {
  const isWaiting = action.reason === 'questions_open' || action.reason === 'commands_waiting';
  const asked = action.type === 'answer_questions' && questions ? questions : { questions: [], files: [] };
  return [
    ...(risks.length > 0 ? ['Nothing was run. These commands need approval:'] : []),
    ...risks.map(({ command, reason }) => `  - ${oneLine(command)}\n    ${reason}`),
    ...asked.questions.flatMap(({ question, options, recommended }, index) => [
      `Question ${index + 1}: ${oneLine(question)}`,
      ...options.map((option, at) => `  - ${oneLine(option)}${at === recommended ? ' (recommended)' : ''}`),
    ]),
    ...(asked.files.length > 0 ? [`The architect wants to see: ${oneLine(asked.files.join(', '))}`] : []),
    ...(isWaiting && questions?.commands ? [describeCommands(questions.commands)] : []),
  ];
}

/** Whether the text says that the step waits for the person. */
export function showsHalt({ work, action }: RunReport): boolean {
  return Boolean(work?.halted) && action.type !== 'report_error';
}

export function describeHalt({ work, steps }: RunReport): string[] {
  return work?.halted ? [`HALTED at ${placeOf(work.step, steps.length)}: ${oneLine(work.halted)}`] : [];
}

export function describeStanding(report: RunReport): string[] {
  const { steps, action, round } = report;
  if (showsHalt(report)) return describeHalt(report);
  if (action.type !== 'build_review' && action.type !== 'send_review') return [];
  const done = steps.filter(({ status }) => status === 'DONE').length;
  return [`${describeVerified(report, done)}. ${done} of ${steps.length} steps done in round ${round}.`];
}

function describeVerified({ verified, counts, steps }: RunReport, done: number): string {
  const { failed, needReview } = counts;
  if (verified) return 'VERIFIED: every check of this plan passed';
  if (failed > 0) return `NOT VERIFIED: ${failed} ${failed === 1 ? 'check' : 'checks'} failed`;
  if (done < steps.length) return 'NOT VERIFIED: not every step is done';
  if (needReview === 0) return 'NOT VERIFIED: no check failed, but that does not prove the work';
  return `NOT VERIFIED: passed, and ${needReview} ${needReview === 1 ? 'check needs' : 'checks need'} the reviewer`;
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}
