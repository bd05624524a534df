import { type Inline, sliceInline, spansOf } from '../../markdown/inline.js';
import { dropBold, ENDS_IN_COLON, readBold } from '../../markdown/label.js';
import type { PlanLine } from '../lines.js';
import { pattern, phrase } from '../words.js';
import { splitAtArrow } from './arrow.js';
import { looksLikeCommand, speaksOfChecking } from './commands.js';
import { addTitle, type CheckReading, readList } from './list.js';
import { announcesOutput, readCommentedResult, STARTS_WITH_RESULT_VERB, STATES_RESULT } from './results.js';
import { mayBeResult } from './results-below.js';
import { isScript, SHELL_INFO } from './script.js';
import { holdsCommand, readSentence, startsWithCommand } from './sentence.js';
import { callsOf, checksCode, edits, isFamiliar } from './shell.js';
import { type Statement, toStatements } from './statements.js';
import { leaveWorkOut } from './work.js';

const ORDER = pattern`^[*\s]*(?:${phrase('and', 'andThen', 'now')} )?${phrase('run', 'confirm')}`;
const CHECKING_TITLE = pattern`^${phrase('confirm', 'verifying')}|^${phrase('run')}(?:.*${phrase('checking')}|(?: \S+)?$)|${phrase('checkingTitle')}`;
/** A sentence or a clause that orders a run, after others that tell the work. */
const LATER_ORDER = pattern`[.,;:—]\** (?=(?:${phrase('and', 'andThen', 'now')} )?${phrase('run', 'confirm')}[^.\x00]{0,60}\x00)`;
const SPEAKS_OF_FAILURE = pattern`${phrase('failure')}`;
const EXPECTED_AFTER_CODE = pattern`\x00[^\x00]{0,30}${phrase('expect')}(?: ${phrase('success', 'failure')}|\**[:：])`;
const CONDITIONAL = pattern`^\S+ ${phrase('if')}`;
const CONFIRMS = pattern`^${phrase('confirm')}`;
const NUMBERING = /^[\d.\s:–—-]+/;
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

/** Whether `Expected:` follows a command in the middle of a line. */
export function expectsOfCommand(line: Inline): boolean {
  const end = line.mask.includes('\0') ? line.mask.search(EXPECTED_AFTER_CODE) : -1;
  return end >= 0 && looksLikeCommand(spansOf(sliceInline(line, 0, end + 1)).at(-1)?.value ?? '');
}

/** What is known of the place where a statement stands. */
interface Setting {
  /** The step has its checks elsewhere, so that most commands here are work. */
  onlyMarked: boolean;
  /** The title above it speaks of checking. */
  isDue: boolean;
  /** It opens a list item, or follows a title or a check. */
  isFirst: boolean;
  /** The step's title speaks of a failure, so a command with no result may be meant to fail. */
  mayFail: boolean;
}

/**
 * The checks among a step's instructions. One is marked by `Run:` before it or by `Expected:` after it. Unless
 * `onlyMarked`, a command is also a check where a result follows it, or words such as "Run the tests" introduce it.
 */
export function readProcedure(lines: PlanLine[], onlyMarked: boolean, heading = ''): CheckReading[] {
  const statements = toStatements(lines).filter(({ role, first }) => role !== 'noise' && !first.quoted);
  const endOf = new Map<PlanLine | undefined, number>(statements.map(({ first }, at) => [first, at + 1]));
  const mayFail = SPEAKS_OF_FAILURE.test(heading);
  const readings: CheckReading[] = [];
  let title: PlanLine | undefined;
  let end = 0;
  for (const [at, written] of statements.entries()) {
    if (at < end) continue;
    if (isTitle(written.first)) title = written.first;
    const statement = findCheck(written, written.first === title);
    if (!statement || !mayStateCheck(statement, statements[at + 1])) continue;
    const commandEnd = findCommandEnd(statements, at);
    const results = findResults(statements, commandEnd);
    const stated = [statement, ...statements.slice(at + 1, commandEnd)];
    const titleText = title?.step?.title ?? title?.title ?? '';
    const isLabelled =
      statement.role === 'manual' ||
      [statement, ...results].some(({ first }) => marksCheck(first)) ||
      (statement.role !== 'code' && expectsOfCommand(statement) && holdsCommand(statement));
    const setting = {
      onlyMarked: onlyMarked && !opensChecks(title) && !written.first.checkbox,
      isDue: opensChecks(title) || announcesCheck(titleText.replace(NUMBERING, ''), statement),
      isFirst: at === end || statements[at - 1]?.first === title || Boolean(statement.first.marker),
      mayFail,
    };
    if (!isLabelled && !isImplied(stated, results, setting)) continue;
    const isOtherCode = statement.role === 'code' && !isScript(statement.first, false);
    const found = readList(isOtherCode ? results : [...stated, ...results]).flatMap((reading) => {
      const { command, expected } = reading.check;
      if (command === null) return isLabelled && statement.role !== 'folder' ? [reading] : [];
      if (command.startsWith('#!') && !isLabelled) return [];
      const isBare = expected === '' || CONFIRMS.test(expected);
      const isWork = isBare && (command.startsWith('#!') || callsOf(command).some(edits));
      if (isWork)
        return isLabelled || checksCode(command) ? [{ ...reading, leftOut: true, doubt: 'work' as const }] : [];
      const titled = { ...reading, check: addTitle(reading.check, expected === '' ? titleText : '') };
      return [leaveWorkOut(titled)].filter(({ leftOut, doubt }) => isLabelled || !leftOut || doubt === 'unread');
    });
    readings.push(...found);
    if (found.length > 0) end = Math.max(commandEnd, endOf.get(results.at(-1)?.first) ?? 0);
  }
  return readings;
}

/** Most of a step is prose and source code, which this passes over cheaply. */
function mayStateCheck({ role, first, text }: Statement, next: Statement | undefined): boolean {
  if (role === 'remark' || role === 'expected') return false;
  if (next?.role === 'expected') return true;
  if (role === 'code') return isScript(first, false);
  return (
    role !== 'text' ||
    ENDS_IN_COLON.test(text) ||
    (text.includes('`') && (text.startsWith('`') || ORDER.test(text) || first.name !== ''))
  );
}

function isTitle({ step, style, kind, label, checkbox, text, mask }: PlanLine): boolean {
  if (label === 'run' || label === 'expected' || label === 'manual') return false;
  const isBold = style === 'bold' || (checkbox && readBold(text, mask) !== undefined);
  return step?.separated === true || kind === 'heading' || isBold || label === 'criterion';
}

function opensChecks(title: PlanLine | undefined): boolean {
  return title?.label === 'criterion' || title?.label === 'verify';
}

/** "Run the gates" is told from "Run the generator" by what is run. */
function announcesCheck(title: string, statement: Statement): boolean {
  return CHECKING_TITLE.test(title) || (statement.role === 'code' && ORDER.test(title) && runsChecker(statement));
}

/** A statement from where its check may start: after its title, or at a later sentence that orders a run. */
function findCheck(written: Statement, isTitled: boolean): Statement | undefined {
  const { first, role } = written;
  const isBold = isTitled && first.style !== 'heading' && readBold(written.text, written.mask);
  const statement = isBold ? { ...written, ...dropBold(written) } : written;
  const from = (start: number) => ({ ...statement, ...sliceInline(statement, start) });
  const { text, mask } = statement;
  const afterTitle = AFTER_BOLD_TITLE.exec(text)?.[0].length;
  const titleStart = first.label === 'criterion' ? first.valueAt : text.lastIndexOf(first.step?.title || '\0');
  const start = afterTitle ?? (isTitled ? titleStart : 0);
  const whole = start < 0 ? undefined : from(start);
  const later = role === 'text' && text.includes('`') ? LATER_ORDER.exec(mask) : null;
  if (later && !(whole && (ORDER.test(whole.text) || whole.text.startsWith('`')) && holdsCommand(whole))) {
    const order = from(later.index + later[0].length);
    if (expectsOfCommand(order) || runsChecker(order)) return order;
  }
  return isTitled && first.step && !(whole && holdsCommand(whole)) ? undefined : whole;
}

function runsChecker(statement: Statement): boolean {
  if (statement.role === 'code') return isScript(statement.first, false) && checksCode(statement.text);
  return checksCode(readSentence(statement, false)[0]?.command ?? '');
}

function isImplied(stated: Statement[], results: Statement[], setting: Setting): boolean {
  const [statement, next] = stated;
  if (!statement) return false;
  const { role, first, text } = statement;
  const { onlyMarked, isDue, isFirst, mayFail } = setting;
  if (role === 'folder') return true;
  const [check] = role !== 'code' && !next && text.includes('`') ? readSentence(statement, false) : [];
  const hasResult = STATES_RESULT.test(check?.expected ?? '') || STARTS_WITH_RESULT_VERB.test(check?.expected ?? '');
  const isChecker = checksCode(check?.command ?? '');
  // Tests with a result are a check wherever they stand.
  if (isChecker && hasResult) return !CONDITIONAL.test(check?.expected ?? '');
  if (onlyMarked) return false;
  // "Commands:" may also list those of the program that is being built.
  if (role === 'run' && (isDue || results.length > 0 || stated.some(runsChecker))) return true;
  const hasVerdict = results.some(
    ({ first, text }) =>
      first.label || NAMES_EXPECTED.test(first.text) || (speaksOfChecking(text) && STATES_RESULT.test(text)),
  );
  if (role === 'code') {
    const isStated = () =>
      readCommentedResult(text) !== '' || (isFirst && !mayFail && checksCode(text) && isFamiliar(text));
    return isScript(first, false) && (isDue || hasVerdict || isStated());
  }
  const isOrder = ORDER.test(text);
  // "Run the tests:" announces a check, where "Run the migration:" announces work.
  if (next) return isOrder && (isDue || speaksOfChecking(text) || results.length > 0);
  if (!check?.command) return false;
  if (isOrder || (first.step && isDue)) return isDue || hasResult || hasVerdict || speaksOfChecking(text);
  if (isChecker && first.checkbox && check.expected === '') return !mayFail;
  const hasArrow = splitAtArrow(statement) !== undefined;
  if (isDue && isFirst && (hasArrow || hasResult || check.expected === '')) return true;
  return startsWithCommand(statement) && ((hasArrow && hasResult) || results.some(({ first }) => first.label));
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
    (statement.role === 'manual' || (marksCheck(statement.first) ? holdsCommand : startsWithCommand)(item));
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
    const saysWhatToSee = () => (ORDER.test(next.text) ? CONFIRMS.test(next.text) && mayRun() : statesResult());
    const isResult = next.role === 'text' && isPlaced && !next.first.step && saysWhatToSee();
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
