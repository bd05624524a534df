import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, readBold } from '../../markdown/label.js';
import { VERBATIM } from '../../markdown/slice.js';
import { readBlockRole } from './block-role.js';
import { readCheckLine } from './check-line.js';
import { type Entry, mayBeResult, toEntries } from './entries.js';
import { type CheckReading, readEntryChecks, readRemark, setAside } from './entry-checks.js';
import { addImpliedResult } from './implied-result.js';
import { announcesOutput, isShellBlock, quoteOutput } from './output.js';
import { carryShellState } from './shell-state.js';
import { emptyValue } from './vocabulary.js';

const MAX_CAPTION_LENGTH = 80;

/**
 * Reads a list of checks, or the value of a Verify label. `none` is no check.
 * Other tools put names and files in backticks too, so without `trustBackticks` a command must also look like one.
 */
export function readChecks(blocks: Block[], trustBackticks = true): CheckReading[] {
  return carryShellState(readStatedChecks(blocks, trustBackticks));
}

/** The same, for a list that is one of several: a `cd` is not yet joined to the commands after it. */
export function readStatedChecks(blocks: Block[], trustBackticks: boolean): CheckReading[] {
  const entries = toEntries(blocks);
  if (entries.length === 1 && entries[0]?.kind === 'text' && emptyValue(entries[0].text)) return [];
  const readings: CheckReading[] = [];
  const captions = new Map<CheckReading, Block>();
  let last: CheckReading | undefined;
  let caption: Entry | undefined;
  /** A label such as `Expected:` that waits for its value on the lines below. */
  let waiting: Entry | undefined;
  entries.forEach((entry, index) => {
    const [above, next] = [entries[index - 1], entries[index + 1]];
    const isValue = waiting !== undefined && isValueOf(entry, waiting);
    const role = entry.kind === 'code' && last && above ? readBlockRole(entry.first, last, above, next) : undefined;
    const isResult = isValue || role === 'output' || (entry.kind === 'expected' && !entry.first.partial);
    if (last && (isResult || isNestedResult(entry, last))) extend(last, entry);
    else if (entry.kind === 'remark') readings.push(readRemark(entry));
    else if (isCaption(entry, next)) caption = entry;
    else {
      const found =
        role === 'unclear' ? [setAside(entry, 'unclear')] : readEntryChecks(entry, last, next, trustBackticks);
      const isCaptioned = caption && (caption === above || entry.first.depth > caption.first.depth);
      if (!isCaptioned) caption = undefined;
      for (const reading of found) {
        readings.push(reading);
        if (caption) captions.set(reading, caption.first);
      }
      last = found.at(-1) ?? last;
    }
    waiting = waitsForValue(entry, next) ? entry : isValue && entry.first.marker ? waiting : undefined;
  });
  for (const reading of readings) addImpliedResult(reading.check, reading.blocks[0], captions.get(reading));
  return readings;
}

function waitsForValue({ kind, text }: Entry, next: Entry | undefined): boolean {
  if (kind === 'expected' || kind === 'manual') return text === '' || ENDS_IN_COLON.test(text);
  return kind !== 'code' && kind !== 'remark' && next?.kind === 'text' && text.includes('`') && announcesOutput(text);
}

function isValueOf(entry: Entry, label: Entry): boolean {
  if (entry.kind === 'code') return !entry.first.marker && (label.kind === 'expected' || entry.first.info === VERBATIM);
  if (entry.kind !== 'text' || readBold(entry.text)) return false;
  return entry.first.marker ? entry.first.depth > label.first.depth && label.kind !== 'manual' : label.text === '';
}

/** Prose that is indented under a command, or follows its script, says what to expect of it. */
function isNestedResult(entry: Entry, { check, blocks }: CheckReading): boolean {
  const [opening] = blocks;
  if (entry.kind !== 'text' || check.command === null || !opening) return false;
  // Under a Verify line that has its result, a further item is a check of its own.
  const lacksResult = entry.first.marker !== '' && (check.expected === '' || Boolean(blocks.at(-1)?.marker));
  if (!(opening.marker || opening.kind === 'code' || lacksResult)) return false;
  const followsScript = opening.kind === 'code' && blocks.length === 1 && mayBeResult(entry.first);
  const isNested = entry.first.marker
    ? entry.first.depth > opening.depth && opening.kind !== 'code'
    : followsScript || (opening.depth > 0 && entry.first.depth >= opening.depth);
  return isNested && !ENDS_IN_COLON.test(entry.text) && readCheckLine(entry.text, true)[0]?.command === null;
}

function extend({ check, blocks }: CheckReading, { kind, text, first, blocks: added }: Entry): void {
  const value = kind === 'code' && first.info !== VERBATIM ? quoteOutput(text.trim(), check.expected) : text;
  const joint = kind === 'code' || check.expected.endsWith(':') ? ' ' : check.command === null ? ' → ' : '; ';
  check.expected = check.expected && value ? check.expected + joint + value : check.expected || value;
  blocks.push(...added);
}

/** A line such as `Run:` or `All must hold:`, which only introduces what follows. */
function isCaption({ kind, text, first }: Entry, next: Entry | undefined): boolean {
  if (kind === 'code' || kind === 'manual') return false;
  if (text === '') return true;
  if (!next || text.length > MAX_CAPTION_LENGTH || text.includes('`')) return false;
  if (next.kind === 'code' && announcesOutput(text) && !isShellBlock(next.first)) return false;
  const opensMore =
    next.kind === 'code' || next.kind === 'run' || (next.first.marker !== '' && next.first.depth > first.depth);
  return first.kind === 'heading' || (opensMore && (ENDS_IN_COLON.test(text) || readBold(text) !== undefined));
}
