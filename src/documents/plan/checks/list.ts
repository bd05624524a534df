import { isUnfinished } from '../../../checks/shell/command-line.js';
import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, readBold } from '../../markdown/label.js';
import { sliceBlocks, VERBATIM } from '../../markdown/slice.js';
import { classify, type PlanLine } from '../lines.js';
import type { Check } from '../schema.js';
import { pattern, phrase, wordOf } from '../words.js';
import { splitAtArrow } from './arrow.js';
import { runIn, takeFolder } from './folder.js';
import { addTitledResult, announcesOutput, readCommentedResult, STATES_RESULT } from './results.js';
import { addResult, isResultOf, readBlockRole, waitsForValue } from './results-below.js';
import { isScript, readScript, SHELL_INFO } from './script.js';
import { holdsCommand, readSentence } from './sentence.js';
import { unescapePipes } from './shell.js';
import { type Statement, toStatements } from './statements.js';
import { carryShellState } from './work.js';

/** What became of the lines that state one check. */
export interface CheckReading {
  check: Check;
  lines: PlanLine[];
  /** Why its author is told of it. Each cause has its own warning. */
  doubt?: 'prose' | 'unclosed' | 'unclear' | 'remark' | 'server' | 'work' | 'wrapped' | 'unread' | undefined;
  /** It is no check of the plan. */
  leftOut?: boolean;
  /** It is exactly as written, and is joined to no other. */
  isVerbatim?: boolean;
}

const CONDITION = pattern`^${phrase('if')} [^\x60]{1,80}[,:] `;
const HAS_CONDITION = pattern`${phrase('if', 'untilOrWhen')}`;
const STARTS_AS_A_CHECK = pattern`^\**(?:${phrase('and', 'andThen', 'filler', 'run')}[:,]?\** ){0,3}\x60`;
const COMMITS = /\bgit (?:add|commit|push)\b/;
const MAX_CAPTION_LENGTH = 120;

/** Reads a list of checks that stands alone. */
export function readChecks(blocks: Block[]): CheckReading[] {
  return carryShellState(readList(toStatements(classify(blocks)))).filter(({ leftOut }) => !leftOut);
}

/**
 * Reads statements that their author marked as checks. Each becomes a check, the result of the check above it, or the
 * caption of those below it. `label` is the caption of them all. `none` is no check.
 */
export function readList(all: Statement[], label = ''): CheckReading[] {
  const statements = all.filter(({ role, text }) => role !== 'noise' && (role !== 'text' || text !== ''));
  if (statements.length === 1 && statements[0]?.role === 'text' && wordOf(statements[0].text) === 'none') return [];
  const readings: CheckReading[] = [];
  const captions = new Map<CheckReading, string[]>();
  let last: CheckReading | undefined;
  let caption: Statement | undefined;
  let waiting: Statement | undefined;
  for (const [at, statement] of statements.entries()) {
    const [above, next] = [statements[at - 1], statements[at + 1]];
    const { role, first } = statement;
    const blockRole = role === 'code' && last && above ? readBlockRole(first, last, above, next) : undefined;
    const isResult = last !== undefined && (blockRole === 'output' || isResultOf(statement, last, waiting));
    if (last && isResult) addResult(last, statement);
    else if (isCaption(statement, next)) caption = statement;
    else {
      if (caption && !isUnder(statement, caption, above)) caption = undefined;
      const found =
        blockRole === 'unclear' ? [setAside(statement, 'unclear')] : readStatement(statement, last, next, caption);
      for (const reading of found)
        captions.set(reading, [
          first.text.slice(0, first.name && role !== 'code' ? first.valueAt : 0),
          caption?.first.text ?? '',
          label,
        ]);
      readings.push(...found);
      if (role !== 'remark') last = found.at(-1) ?? last;
    }
    if (waitsForValue(statement, next)) waiting = statement;
    else if (!isResult || !first.marker) waiting = undefined;
  }
  for (const [reading, titles] of captions)
    if (!reading.isVerbatim) reading.check = titles.reduce(addTitle, addComments(reading.check));
  return readings;
}

/** An empty result means success, which is wrong where a comment says more. */
function addComments({ command, expected }: Check): Check {
  return { command, expected: expected || readCommentedResult(command ?? '') };
}

/** Gives a check the result and the folder that a title states, as `Verify (should fail):` and "Run in `web`:" do. */
export function addTitle(check: Check, title: string): Check {
  if (check.command === null || title === '') return check;
  return runIn(takeFolder(title, 'before').folder, {
    ...check,
    expected: addTitledResult(check.expected, title.trim()),
  });
}

function readStatement(
  statement: Statement,
  last: CheckReading | undefined,
  next: Statement | undefined,
  caption: Statement | undefined,
): CheckReading[] {
  const { role, text, first, lines } = statement;
  if (role === 'remark') return [setAside(statement, first.label && hasResult(statement) ? 'unclear' : 'remark')];
  const isManual = role === 'manual' || caption?.role === 'manual';
  const checks = isManual
    ? [{ command: null, expected: first.info === VERBATIM || role !== 'code' ? text : sliceBlocks(lines) }]
    : toChecks(statement);
  const isNested = Boolean(last?.check.command) && first.marker !== '' && first.depth > (last?.lines[0]?.depth ?? 0);
  const mayBeAdvice =
    CONDITION.test(text) || (isNested && next?.role !== 'expected' && readsAsAdvice(statement, checks));
  if (role === 'text' && mayBeAdvice && checks.some(({ command }) => command !== null))
    return [setAside(statement, 'unclear')];
  return checks.map((check) => ({
    check: first.cells && check.command ? { ...check, command: unescapePipes(check.command) } : check,
    lines: [...lines],
    doubt: check.command === null ? (isManual ? undefined : 'prose') : statement.isAmbiguous ? 'wrapped' : undefined,
    isVerbatim: first.info === VERBATIM,
  }));
}

function toChecks(statement: Statement): Check[] {
  const { role, text, first } = statement;
  if (role === 'code')
    return isScript(first, true) ? readScript(first) : [{ command: null, expected: sliceBlocks([first]) }];
  if (role === 'script' && !isUnfinished(text)) return [{ command: text, expected: '' }];
  if (role === 'folder') return [toFolderCheck(statement)];
  return role === 'script' || role === 'expected' ? [{ command: null, expected: text }] : readSentence(statement, true);
}

/** `Working directory: web` says what `cd web` does. */
function toFolderCheck({ text }: Statement): Check {
  const { command } = runIn(text.replaceAll('`', ''), { command: '', expected: '' });
  return command ? { command: command.replace(/ && $/, ''), expected: '' } : { command: null, expected: text };
}

/** A statement as a manual check, whatever commands it holds. */
function setAside({ role, text, lines }: Statement, doubt: 'remark' | 'unclear'): CheckReading {
  return { check: { command: null, expected: role === 'code' ? sliceBlocks(lines) : text }, lines: [...lines], doubt };
}

/** Whether a statement gives a command a result, as a check does and advice does not. */
export function hasResult(statement: Statement): boolean {
  const isStated = ({ command, expected }: Check) =>
    command !== null && (STATES_RESULT.test(expected) || splitAtArrow(statement) !== undefined);
  return readSentence(statement, true).some(isStated);
}

function readsAsAdvice(statement: Statement, checks: Check[]): boolean {
  if (COMMITS.test(statement.text)) return true;
  if (!statement.text.includes('`') || hasResult(statement)) return false;
  return !STARTS_AS_A_CHECK.test(statement.text) || checks.some(({ expected }) => HAS_CONDITION.test(expected));
}

/** A line such as `Run:` or `All must hold:`, which only introduces what follows. */
function isCaption(statement: Statement, next: Statement | undefined): boolean {
  const { role, text, first } = statement;
  if (role === 'code' || role === 'remark') return false;
  if (text === '') return role !== 'manual' || next !== undefined;
  if (!next || role === 'manual' || text.length > MAX_CAPTION_LENGTH || holdsCommand(statement, true)) return false;
  if (next.role === 'code' && announcesOutput(text) && !SHELL_INFO.test(next.first.info)) return false;
  const opensMore =
    next.role === 'code' || next.role === 'run' || (next.first.marker !== '' && next.first.depth > first.depth);
  return (
    first.kind === 'heading' ||
    (opensMore && (ENDS_IN_COLON.test(text) || readBold(text, statement.mask) !== undefined))
  );
}

function isUnder({ first }: Statement, caption: Statement, above: Statement | undefined): boolean {
  return caption === above || first.depth > caption.first.depth || caption.first.kind === 'heading';
}
