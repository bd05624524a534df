import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, readBold } from '../../markdown/label.js';
import { sliceBlocks, VERBATIM } from '../../markdown/slice.js';
import { readCheckLine } from './check-line.js';
import { isUnfinished } from './command.js';
import { type Entry, mayBeResult, toEntries } from './entries.js';
import type { Check } from './schema.js';
import { isScript, quoteOutput, readCommentedResult, readScript } from './script.js';
import { readAutomated } from './tags.js';
import { emptyValue } from './vocabulary.js';

/** A check and the blocks that state it. */
export interface CheckReading {
  check: Check;
  blocks: Block[];
  /** It is a manual check only because no command was found in it. */
  isProse: boolean;
}

const MAX_CAPTION_LENGTH = 80;

/**
 * Reads a list of checks, or the value of a Verify label. `none` is no check.
 * Other tools put names and files in backticks too, so without `trustBackticks` a command must also look like one.
 */
export function readChecks(blocks: Block[], trustBackticks = true): CheckReading[] {
  const entries = toEntries(blocks);
  if (entries.length === 1 && entries[0]?.kind === 'text' && emptyValue(entries[0].text)) return [];
  const readings: CheckReading[] = [];
  /** A label such as `Expected:` that waits for its value on the lines below. */
  let waiting: Entry | undefined;
  entries.forEach((entry, index) => {
    const last = readings.at(-1);
    const isValue = waiting !== undefined && isValueOf(entry, waiting);
    if (last && (isValue || (entry.kind === 'expected' && !entry.first.partial) || isNestedResult(entry, last)))
      extend(last, entry);
    else if (!isCaption(entry, entries[index + 1])) {
      const isProse = entry.kind !== 'manual';
      for (const check of toChecks(entry, trustBackticks)) {
        readings.push({ check, blocks: [...entry.blocks], isProse: isProse && check.command === null });
      }
    }
    const waits =
      (entry.kind === 'expected' || entry.kind === 'manual') && (entry.text === '' || ENDS_IN_COLON.test(entry.text));
    waiting = waits ? entry : isValue && entry.first.marker ? waiting : undefined;
  });
  for (const { check, blocks } of readings) check.expected ||= blocks[0] ? readCommentedResult(blocks[0]) : '';
  return readings;
}

function toChecks({ kind, text, first }: Entry, trustBackticks: boolean): Check[] {
  if (kind === 'code')
    return isScript(first, trustBackticks) ? readScript(first) : [{ command: null, expected: sliceBlocks([first]) }];
  if (kind === 'manual' || kind === 'expected') return [{ command: null, expected: text }];
  if (kind === 'script')
    return [isUnfinished(text) ? { command: null, expected: text } : { command: text, expected: '' }];
  if (kind === 'automated') return readAutomated(text);
  return readCheckLine(text, trustBackticks || kind === 'run');
}

function isValueOf(entry: Entry, label: Entry): boolean {
  if (entry.kind === 'code') return !entry.first.marker && (label.kind === 'expected' || entry.first.info === VERBATIM);
  if (entry.kind !== 'text' || readBold(entry.text)) return false;
  return entry.first.marker ? entry.first.depth > label.first.depth && label.kind === 'expected' : label.text === '';
}

/** Prose that is indented under a command, or follows its script, says what to expect of it. */
function isNestedResult(entry: Entry, { check, blocks }: CheckReading): boolean {
  const [opening] = blocks;
  if (entry.kind !== 'text' || check.command === null || !opening || !(opening.marker || opening.kind === 'code'))
    return false;
  const followsScript = opening.kind === 'code' && blocks.length === 1 && mayBeResult(entry.first);
  const isNested = entry.first.marker
    ? entry.first.depth > opening.depth && opening.kind !== 'code'
    : followsScript || (opening.depth > 0 && entry.first.depth >= opening.depth);
  return isNested && !ENDS_IN_COLON.test(entry.text) && readCheckLine(entry.text, true)[0]?.command === null;
}

function extend({ check, blocks }: CheckReading, { kind, text, first, blocks: added }: Entry): void {
  const value = kind === 'code' && first.info !== VERBATIM ? quoteOutput(text.trim()) : text;
  const joint = kind === 'code' || check.expected.endsWith(':') ? ' ' : check.command === null ? ' → ' : '; ';
  check.expected = check.expected && value ? check.expected + joint + value : check.expected || value;
  blocks.push(...added);
}

/** A line such as `Run:` or `All must hold:`, which only introduces what follows. */
function isCaption({ kind, text, first }: Entry, next: Entry | undefined): boolean {
  if (kind === 'code' || kind === 'manual') return false;
  if (text === '') return true;
  if (!next || text.length > MAX_CAPTION_LENGTH || text.includes('`')) return false;
  const opensMore =
    next.kind === 'code' || next.kind === 'run' || (next.first.marker !== '' && next.first.depth > first.depth);
  return first.kind === 'heading' || (opensMore && (ENDS_IN_COLON.test(text) || readBold(text) !== undefined));
}
