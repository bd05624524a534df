import type { StatusReport } from '../../commands/read-status.js';
import type { Diagnostic } from '../../documents/diagnostic.js';
import type { RunReport } from '../../engine/report.js';
import type { CheckRecord } from '../../machine/events.js';
import { FILES, STATE_DIRECTORY } from '../../machine/files.js';
import { failureIn } from '../../machine/progress.js';
import { quoteLaterLines } from '../../text/printable.js';
import { describeFailure, describeObstacle, describeWork, oneLine, placeOf } from '../../wording/describe-work.js';
import { describeOverview } from './overview.js';

/** Agents cut a command's output at about 10,000 characters. */
const MAX_CHARACTERS = 7_800;
const MAX_LIST_CHARACTERS = 1_400;
const WRONG_CHECK = '  If the check itself is wrong: `next --expect "<result>"`, or `next --waive "<why>"`.';
const STEP_CUT = `… This step is too long to show here. First read all of it in ${STATE_DIRECTORY}/${FILES.step}`;

/**
 * A report for a weak model that sees no exit code: the verdict and the next command come last.
 * `attended` is true when a person reads it, who is also told of the choices that are theirs alone.
 */
export function formatReport(report: StatusReport, attended: boolean): string {
  return formatAbove(report, [...describeStanding(report, attended), describeNext(report, attended)].join('\n'));
}

/** What a person must know to choose the way on from a halt. */
export function formatHalt(report: RunReport): string {
  return formatAbove(report, [...describeHalt(report), ...describeWrongCheck(report)].join('\n'));
}

function formatAbove(report: StatusReport, last: string): string {
  const { work, steps, action } = report;
  // The step's obstacle is its first failure.
  const failure = report.ok ? undefined : failureIn(work ? report.checks : report.checks.toReversed());
  const others = report.checks.filter((check) => check !== failure);
  const head = paragraphs(describeOverview(report, new Date()), describeAccount(report, others));
  const problem = work?.obstacle
    ? describeObstacle(work, work.obstacle, steps.length)
    : failure && describeFailure(failure, placeOf(failure.step, steps.length));
  const room = MAX_CHARACTERS - head.length - last.length;
  const tail = problem ? `${keepTail(problem, room - STEP_CUT.length)}\n${last}` : last;
  const step = work && action.actor === 'executor' ? describeWork(work, steps.length) : '';
  return paragraphs(head, keepHead(step, MAX_CHARACTERS - head.length - tail.length, STEP_CUT), tail);
}

/** What this call read, ran and has to say. */
function describeAccount(report: RunReport, checks: CheckRecord[]): string {
  const diagnostics = report.diagnostics.toSorted(errorsFirst).map(describeDiagnostic);
  const results = checks.map((check) => describeCheck(check, report.steps.length));
  const notices = [...report.notices.map(quoteLaterLines), ...describeRequests(report)];
  return paragraphs(
    keepHead(diagnostics.join('\n'), MAX_LIST_CHARACTERS, '… and more: `validate` lists them all'),
    keepTail(results.join('\n'), MAX_LIST_CHARACTERS),
    keepHead(notices.join('\n'), 2 * MAX_LIST_CHARACTERS, '… and more: --json has it all'),
  );
}

function describeCheck({ status, step, round, command, expected, reason }: CheckRecord, stepCount: number): string {
  const place = round === undefined ? placeOf(step, stepCount) : `Final acceptance of round ${round} (blocks nothing)`;
  if (command === null) return `MANUAL ${place}: ${oneLine(expected)}`;
  return `${status} ${place}: ${oneLine(command)}${status === 'PASS' ? '' : `\n  ${oneLine(reason)}`}`;
}

function describeDiagnostic({ severity, line, column, message, hint, ruleId }: Diagnostic): string {
  const problem = `${severity}: line ${line}:${column}: ${oneLine(message)} [${ruleId}]`;
  return severity === 'error' ? `${problem}\n  hint: ${oneLine(hint)}` : problem;
}

function errorsFirst(a: Diagnostic, b: Diagnostic): number {
  return Number(b.severity === 'error') - Number(a.severity === 'error');
}

function describeRequests({ risks = [], questions, action }: RunReport): string[] {
  const asked = action.type === 'answer_questions' && questions ? questions : { questions: [], files: [] };
  return [
    ...(risks.length > 0 ? ['Nothing was run. These commands need approval:'] : []),
    ...risks.map(({ command, reason }) => `  - ${oneLine(command)}\n    ${reason}`),
    ...asked.questions.flatMap(({ question, options, recommended }, index) => [
      `Question ${index + 1}: ${oneLine(question)}`,
      ...options.map((option, at) => `  - ${oneLine(option)}${at === recommended ? ' (recommended)' : ''}`),
    ]),
    ...(asked.files.length > 0 ? [`The architect wants to see: ${oneLine(asked.files.join(', '))}`] : []),
  ];
}

function describeStanding(report: RunReport, attended: boolean): string[] {
  const { work, steps, action, round } = report;
  const wrongCheck = attended ? describeWrongCheck(report) : [];
  if (work?.halted && action.type !== 'report_error') {
    return [
      ...describeHalt(report),
      'The person may instead try again with `next --retry`, go on with `next --skip`, or end the run with `abort`.',
      ...wrongCheck,
    ];
  }
  if (attended && work?.obstacle?.kind === 'scope') return ['  If it is your own edit: `next --adopt <paths>`.'];
  if (action.type !== 'build_review' && action.type !== 'send_review') return wrongCheck;
  const done = steps.filter(({ status }) => status === 'DONE').length;
  return [`${describeVerdict(report, done)}. ${done} of ${steps.length} steps done in round ${round}.`];
}

function describeHalt({ work, steps }: RunReport): string[] {
  return work?.halted ? [`HALTED at ${placeOf(work.step, steps.length)}: ${oneLine(work.halted)}`] : [];
}

function describeWrongCheck({ work }: RunReport): string[] {
  return work?.obstacle?.kind === 'failure' ? [WRONG_CHECK] : [];
}

function describeVerdict({ verified, counts, steps }: RunReport, done: number): string {
  const { failed, needReview } = counts;
  if (verified) return 'VERIFIED: every check of this plan passed';
  if (failed > 0) return `NOT VERIFIED: ${failed} ${failed === 1 ? 'check' : 'checks'} failed`;
  if (done < steps.length) return 'NOT VERIFIED: not every step is done';
  if (needReview === 0) return 'NOT VERIFIED: no check failed, but that does not prove the work';
  return `NOT VERIFIED: passed, and ${needReview} ${needReview === 1 ? 'check needs' : 'checks need'} the reviewer`;
}

function describeNext({ action }: RunReport, attended: boolean): string {
  return `NEXT: ${action.actor === 'person' && !attended ? 'STOP. Tell the person: ' : ''}${action.instruction}`;
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}

function keepHead(text: string, limit: number, notice: string): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, Math.max(text.lastIndexOf('\n', limit - notice.length), 0))}\n${notice}`;
}

function keepTail(text: string, limit: number): string {
  return text.length <= limit ? text : `…${text.slice(text.indexOf('\n', text.length - limit))}`;
}
