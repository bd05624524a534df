import { sliceInline } from '../../../markdown/inline.js';
import { dropBold, ENDS_IN_COLON, readBold } from '../../../markdown/label.js';
import type { PlanLine } from '../lines.js';
import { pattern, phrase } from '../words.js';
import { splitAtArrow } from './arrow.js';
import { speaksOfChecking } from './commands.js';
import { addTitle, type CheckReading, readList } from './list.js';
import { announcesOutput, readCommentedResult, STATES_RESULT } from './results.js';
import { mayBeResult } from './results-below.js';
import { isScript, SHELL_INFO } from './script.js';
import { holdsCommand, readSentence, startsWithCommand } from './sentence.js';
import { callsOf, edits } from './shell.js';
import { type Statement, toStatements } from './statements.js';
import { leaveWorkOut } from './work.js';

const ORDER = pattern`^[*\s]*(?:${phrase('and', 'andThen', 'now')} )?${phrase('run', 'confirm')}`;
const CHECKING_TITLE = pattern`^${phrase('run', 'confirm')}(?! the (?:app|demo|server|dev|migration))|^${phrase('verifying')}|${phrase('checkingTitle')}`;
const NAMES_RUN = pattern`^(?:${phrase('run')}|automated)`;
const NAMES_EXPECTED = pattern`^\**${phrase('expect')}`;
const DEMANDS = pattern`^[^.]{0,120}${phrase('should')}`;
const AFTER_BOLD_TITLE = /^\*\*.{1,200}?\*\*[\s:.→–—-]{0,5}(?=(?:[Rr]un:? )?`)/;

/** Whether a line says, by its label, that a check or its result is here. */
export function marksCheck({ label, name }: PlanLine): boolean {
  return (
    label === 'verify' ||
    (label === 'run' && NAMES_RUN.test(name)) ||
    (label === 'expected' && NAMES_EXPECTED.test(name))
  );
}

/**
 * The checks among a step's instructions. One is marked by `Run:` before it or by `Expected:` after it. Unless
 * `onlyMarked`, a command is also a check where a result follows it, or words such as "Run the tests" introduce it.
 */
export function readProcedure(lines: PlanLine[], onlyMarked: boolean): CheckReading[] {
  const statements = toStatements(lines).filter(({ role, first }) => role !== 'noise' && !first.quoted);
  const endOf = new Map<PlanLine | undefined, number>(statements.map(({ first }, at) => [first, at + 1]));
  const readings: CheckReading[] = [];
  let title: PlanLine | undefined;
  let end = 0;
  for (const [at, written] of statements.entries()) {
    if (at < end) continue;
    if (isTitle(written.first)) title = written.first;
    const statement = written.first === title ? findInlineCheck(written) : written;
    if (!statement || statement.role === 'remark' || statement.role === 'expected') continue;
    if (!mayStateCheck(statement, statements[at + 1])) continue;
    const commandEnd = findCommandEnd(statements, at);
    const results = findResults(statements, commandEnd);
    const isLabelled =
      statement.role === 'manual' || marksCheck(statement.first) || results.some(({ first }) => marksCheck(first));
    const isDue =
      title?.label === 'criterion' || (!onlyMarked && CHECKING_TITLE.test(title?.step?.title ?? title?.title ?? ''));
    const stated = [statement, ...statements.slice(at + 1, commandEnd)];
    const isFirst = at === end || statements[at - 1]?.first === title || Boolean(statement.first.marker);
    if (
      !isLabelled &&
      !(onlyMarked && !isDue ? statement.role === 'folder' : isImplied(stated, results, isDue, isFirst))
    )
      continue;
    const isOtherCode = statement.role === 'code' && !isScript(statement.first, false);
    const found = readList(isOtherCode ? results : [...stated, ...results]).flatMap((reading) => {
      const { command, expected } = reading.check;
      if (command === null) return isLabelled && statement.role !== 'folder' ? [reading] : [];
      const isWork = expected === '' && (command.startsWith('#!') || callsOf(command).some(edits));
      if (isWork) return isLabelled ? [{ ...reading, leftOut: true, doubt: 'work' as const }] : [];
      const titled = { ...reading, check: addTitle(reading.check, expected === '' ? (title?.step?.title ?? '') : '') };
      return [leaveWorkOut(titled)].filter(({ leftOut, doubt }) => isLabelled || !leftOut || doubt === 'unread');
    });
    readings.push(...found);
    if (found.length > 0) end = Math.max(commandEnd, endOf.get(results.at(-1)?.first) ?? 0);
  }
  return readings;
}

/** Most of a step is prose and source code, which this passes over cheaply. */
function mayStateCheck({ role, first, text }: Statement, next: Statement | undefined): boolean {
  if (next?.role === 'expected') return true;
  if (role === 'code') return isScript(first, false);
  return (
    role !== 'text' ||
    ENDS_IN_COLON.test(text) ||
    (text.includes('`') && (text.startsWith('`') || ORDER.test(text) || first.name !== ''))
  );
}

function isTitle({ step, style, kind, label }: PlanLine): boolean {
  if (label === 'run' || label === 'expected' || label === 'manual') return false;
  return step?.separated === true || kind === 'heading' || style === 'bold' || label === 'criterion';
}

/** The check on a title's own line, as in "**Step 2: Verify** — `npm test` → PASS". */
function findInlineCheck(written: Statement): Statement | undefined {
  const { first } = written;
  const statement =
    first.style !== 'heading' && readBold(written.text, written.mask) ? { ...written, ...dropBold(written) } : written;
  const { text } = statement;
  const start =
    first.label === 'criterion'
      ? first.valueAt
      : (AFTER_BOLD_TITLE.exec(text)?.[0].length ?? text.lastIndexOf(first.step?.title || '\0'));
  const rest = { ...statement, ...sliceInline(statement, start) };
  if (statement.role === 'expected' || start < 0) return undefined;
  return first.step && !holdsCommand(rest) ? undefined : rest;
}

function isImplied(stated: Statement[], results: Statement[], isDue: boolean, isFirst: boolean): boolean {
  const [statement, next] = stated;
  if (!statement) return false;
  const { role, first, text } = statement;
  if (role === 'folder' || (role === 'run' && (next !== undefined || holdsCommand(statement)))) return true;
  const hasVerdict = results.some(
    ({ first, text }) =>
      first.label || NAMES_EXPECTED.test(first.text) || (speaksOfChecking(text) && STATES_RESULT.test(text)),
  );
  if (role === 'code') return isScript(first, false) && (isDue || hasVerdict || readCommentedResult(text) !== '');
  const isOrder = ORDER.test(text);
  // "Run the tests:" announces a check, where "Run the migration:" announces work.
  if (next) return isOrder && (isDue || speaksOfChecking(text) || results.length > 0);
  if (!text.includes('`') || (!isOrder && !(isDue && isFirst) && !startsWithCommand(statement))) return false;
  const [check] = readSentence(statement, false);
  if (!check?.command) return false;
  const hasResult = STATES_RESULT.test(check.expected);
  if (isOrder || (first.step && isDue)) return isDue || hasResult || hasVerdict || speaksOfChecking(text);
  const hasArrow = splitAtArrow(statement) !== undefined;
  return (
    (hasArrow && hasResult) ||
    results.some(({ first }) => first.label) ||
    (isDue && isFirst && (hasArrow || hasResult || check.expected === ''))
  );
}

/** A line that ends in a colon takes in the script or the list of commands below it. */
function findCommandEnd(statements: Statement[], at: number): number {
  const [statement, next] = [statements[at], statements[at + 1]];
  if (!statement || !next || statement.role === 'code') return at + 1;
  const isLabel = statement.text === '';
  if (!isLabel && !(ENDS_IN_COLON.test(statement.text) && ORDER.test(statement.text))) return at + 1;
  if (next.role === 'code')
    return at + (isScript(next.first, isLabel) && (isLabel || !holdsCommand(statement)) ? 2 : 1);
  const isListed = (item: Statement | undefined) =>
    item?.role === 'text' &&
    item.first.depth > statement.first.depth &&
    !item.first.step &&
    (statement.role === 'manual' || startsWithCommand(item));
  let end = at + 1;
  while (isListed(statements[end])) end += 1;
  return end === at + 1 && next.role === 'text' && startsWithCommand(next) ? end + 1 : end;
}

/** The statements from `start` on that say what the command above them should do. One aside may stand between. */
function findResults(statements: Statement[], start: number): Statement[] {
  const [above, next, later] = [statements[start - 1], statements[start], statements[start + 1]];
  if (!above || !next) return [];
  if (next.role === 'code') return above.role !== 'code' && announcesOutput(above.text) ? [next] : [];
  const isAside = next.role === 'remark' || (mayBeResult(next) && !ORDER.test(next.text) && !holdsCommand(next));
  const mayRun = () => (above.role === 'code' ? isScript(above.first, false) : above.role === 'run');
  if (later?.role === 'expected' && next.role !== 'expected' && isAside && mayRun())
    return findResults(statements, start + 1);
  if (next.role !== 'expected') {
    if (above.role === 'code' && readCommentedResult(above.text) !== '') return [];
    const isPlaced = next.first.marker ? next.first.depth > above.first.depth : mayBeResult(next);
    const statesResult = () => STATES_RESULT.test(next.text) || (!next.first.marker && DEMANDS.test(next.text));
    const isResult = next.role === 'text' && isPlaced && !next.first.step && !ORDER.test(next.text) && statesResult();
    return isResult && !holdsCommand(next) ? [{ ...next, role: 'expected' }] : [];
  }
  let end = start + 1;
  if (next.text !== '' && !ENDS_IN_COLON.test(next.text)) return [next];
  if (later?.role === 'code')
    return SHELL_INFO.test(later.first.info) && statements[start + 2]?.role === 'expected' ? [next] : [next, later];
  const isValue = ({ first, role }: Statement) => role === 'text' && first.depth > next.first.depth && !first.step;
  for (let item = statements[end]; item && isValue(item); item = statements[end]) end += 1;
  return statements.slice(start, end);
}
