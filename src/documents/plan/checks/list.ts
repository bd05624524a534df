import type { Block } from '../../markdown/block.js';
import { sliceBlocks, VERBATIM } from '../../markdown/slice.js';
import { classify, type PlanLine } from '../lines.js';
import type { Check } from '../schema.js';
import { wordOf } from '../words.js';
import { onlyPrepares, unescapePipes } from './commands.js';
import { type Entry, isTitle, startsWithCondition, toEntries } from './entries.js';
import { prepend, runIn, takeFolder } from './folder.js';
import { addCaptionResult, quoteOutput, readCommentedResult } from './results.js';
import { describes } from './sentence.js';
import { type Statement, toStatements } from './statements.js';

/** What became of the lines that state one check. */
export interface CheckReading {
  check: Check;
  lines: PlanLine[];
  /** Why it is not run as it was written. Each cause has its own warning. */
  obstacle?: 'no-command' | 'condition' | 'placeholder' | 'server' | 'work' | 'wrapped' | 'unclosed' | undefined;
  /** No label, arrow or verb such as "passes" marks it: its sentence may only describe the command. */
  isDescribed?: boolean;
  /** It is no check of the plan. */
  leftOut?: boolean;
  /** It is exactly as written, and is joined to no other. */
  isVerbatim?: boolean;
}

const RESULT_AFTER_WITH = /^ with (?:no|zero|exit|\d)/;
const SENTENCE_BREAK = /[.;:]\** /;
/** A longer one is no set-up, and repeating it before every command would make the plan grow without bound. */
const MAX_SETUP_LENGTH = 300;

/** Reads a list of checks that stands alone. */
export function readChecks(blocks: Block[]): CheckReading[] {
  return carryShellState(readList(toEntries(toStatements(classify(blocks))))).filter(({ leftOut }) => !leftOut);
}

/** Makes a check of each entry, under the words in `label`. One with no command is a manual check, and `none` is no check. */
export function readList(entries: Entry[], label = ''): CheckReading[] {
  const [only, second] = entries;
  if (only?.statement.role === 'text' && !second && wordOf(only.statement.text) === 'none') return [];
  return entries.flatMap((entry) => readEntry(entry, label));
}

export function readEntry(entry: Entry, label: string): CheckReading[] {
  const { statement, captions, results } = entry;
  const { role, first } = statement;
  const lines = [statement, ...results].flatMap((part) => part.lines);
  if (role === 'folder') return [{ check: toFolderCheck(statement), lines }];
  const isManual = role === 'manual' || captions.some((caption) => caption.role === 'manual');
  if (isManual) return [{ check: toManualCheck(entry), lines }];
  if (entry.checks.length === 0) return [{ check: toManualCheck(entry), lines, obstacle: 'no-command' }];
  const condition = findCondition(entry);
  if (condition !== undefined) return [{ check: toManualCheck(entry, condition), lines, obstacle: 'condition' }];
  const isVerbatim = first.info === VERBATIM;
  const hasLabel = role === 'run' || results.some((result) => result.role === 'expected');
  const ownLabel = role === 'run' ? first.text.slice(0, first.valueAt) : '';
  // An aside between a script and its `Expected:` is no result.
  const stating = results[1]?.first.label === 'expected' && results[0]?.role === 'text' ? results.slice(1) : results;
  const hasResult = stating.length > 0 || entry.checks.some(({ expected }) => expected !== '');
  const titles = captions.filter(
    (caption) => !hasResult || !isTitle(caption) || caption.role === 'run' || takeFolder(caption.text, 'before').folder,
  );
  const above = isVerbatim ? [] : [entry.lead, ownLabel, ...titles.map((caption) => caption.first.text), label];
  return entry.checks.map((written, at) => {
    const command = first.cells ? unescapePipes(written.command) : written.command;
    const stated = at === entry.checks.length - 1 ? stating.reduce(addResult, written.expected) : written.expected;
    const check = { command, expected: stated || (isVerbatim ? '' : readCommentedResult(command)) };
    return {
      check: above.reduce(addCaption, check),
      lines,
      obstacle: statement.isAmbiguous ? 'wrapped' : undefined,
      isVerbatim,
      isDescribed: !hasLabel && describes(entry.tail),
    };
  });
}

/** Whether "if it fails" or "in a test workspace" holds is for a person to say. Gives the caption that says so, if it is one. */
function findCondition({ lead, tail, captions }: Entry): string | undefined {
  const hasCondition = (text: string) =>
    takeFolder(text, 'before').text.split(SENTENCE_BREAK).some(startsWithCondition);
  return hasCondition(lead) || (startsWithCondition(tail) && !RESULT_AFTER_WITH.test(tail))
    ? ''
    : captions.find(({ text }) => hasCondition(text))?.text;
}

function addCaption(check: Check, caption: string): Check {
  return runIn(takeFolder(caption, 'before').folder, { ...check, expected: addCaptionResult(check.expected, caption) });
}

function addResult(expected: string, { role, text, first }: Statement): string {
  const isOutput = role === 'code' && first.info !== VERBATIM;
  const stated = first.label === 'note' || first.label === 'criterion' ? first.valueAt : 0;
  const value = isOutput ? quoteOutput(text.trim(), expected) : text.slice(stated);
  const joint = role === 'code' || expected.endsWith(':') ? ' ' : '; ';
  return expected && value ? expected + joint + value : expected || value;
}

function toManualCheck({ statement: { role, text, lines }, results }: Entry, caption = ''): Check {
  const words = `${caption} ${role === 'code' ? sliceBlocks(lines) : text}`.trim();
  return { command: null, expected: results.reduce(addResult, words) };
}

/** `Working directory: web` says what `cd web` does. */
function toFolderCheck({ text }: Statement): Check {
  const { command } = runIn(text.replaceAll('`', ''), { command: '', expected: '' });
  return command ? { command: command.replace(/ && $/, ''), expected: '' } : { command: null, expected: text };
}

/**
 * Each check has a shell of its own, so `cd web` alone would do nothing. Such a command, unless it has a result of its
 * own, goes in front of every command after it.
 */
export function carryShellState(readings: CheckReading[]): CheckReading[] {
  if (readings.some(({ isVerbatim }) => isVerbatim)) return readings;
  const last = readings.findLastIndex(({ check, leftOut }) => check.command !== null && !leftOut);
  let setup = '';
  return readings.map((reading, at) => {
    const { command, expected } = reading.check;
    if (command === null || reading.leftOut) return reading;
    if (at < last && expected === '' && setup.length + command.length < MAX_SETUP_LENGTH && onlyPrepares(command)) {
      setup = setup === '' ? command : `${setup} && ${command}`;
      return { ...reading, leftOut: true };
    }
    return command.startsWith(setup) ? reading : { ...reading, check: { command: prepend(setup, command), expected } };
  });
}
