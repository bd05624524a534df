import { INTRODUCTION } from '../work-packet/instructions.js';
import { LAST_LINE } from '../work-packet/vocabulary.js';
import { fieldOf, readStatus } from './vocabulary.js';

/** Colour and cursor codes, which some agents print even into a pipe. */
const ESCAPE_CODE = /\p{Cc}\[[\d;?]{1,24}[A-Za-z]|\p{Cc}\[m/gu;
const TITLE_LINE = /^\W{0,8}work result\W{0,4}$/i;
const PACKET_TITLE = /work packet\s*$/i;
const FIRST_WORDS = INTRODUCTION.slice(0, INTRODUCTION.indexOf('.'));
const LABELLED_LINE = /^[^\p{L}"']{0,12}(\p{L}{2,6})[\s*_]{0,3}(?:[:：](.{0,200})|$)/u;
const MAX_RESULT_LINES = 100;
const FENCE_LINE = /^\s*```+\s*$/;
const FENCE = /^\s*```/;

/**
 * The part of an agent's output that is its result, and how many lines stand before it. The rest can be of any size
 * and need not be markdown at all, so it is cut away before anything is read.
 */
export function locateResult(output: string): { text: string; skippedLines: number } {
  const lines = output.split('\n');
  if (TITLE_LINE.test(lines[0] ?? '') && !output.includes(LAST_LINE)) return { text: output, skippedLines: 0 };
  const plain = blankEchoes(lines.map((line) => line.replace(ESCAPE_CODE, '')));
  const status = findStatus(plain);
  if (status < 0) return { text: '', skippedLines: lines.length - 1 };
  const title = plain.findLastIndex((line, at) => at < status && TITLE_LINE.test(line));
  const start = title < 0 ? status : title;
  return { text: cutAtWrapper(plain.slice(start)).join('\n'), skippedLines: start };
}

/** Empties the lines that repeat the packet. An echo that was cut short ends at the title of a result. */
function blankEchoes(lines: string[]): string[] {
  const last = lines.findLastIndex((line) => line.includes(LAST_LINE));
  const first = lines.findIndex((line) => line.includes(FIRST_WORDS));
  if (first < 0 && last < 0) return lines;
  const title = lines.findIndex((line, at) => at > first && TITLE_LINE.test(line));
  const end = last >= 0 ? last + 1 : title < 0 ? lines.length : title;
  const start = PACKET_TITLE.test(lines[first - 2] ?? '') ? first - 2 : Math.max(first, 0);
  return lines.fill('', start, end);
}

/** The last status, unless it is indented into a field of the result that another one has begun. */
function findStatus(lines: string[]): number {
  const last = lines.findLastIndex(statesStatus);
  const indentOf = (at: number) => lines[at]?.search(/\S/) ?? 0;
  const outer = lines.findLastIndex(
    (line, at) =>
      at < last && at > last - MAX_RESULT_LINES && indentOf(at) < indentOf(last) && statesStatus(line, at, lines),
  );
  return outer < 0 ? last : outer;
}

function statesStatus(line: string, index: number, lines: string[]): boolean {
  const [, label, value = ''] = LABELLED_LINE.exec(line) ?? [];
  if (label === undefined || fieldOf(label) !== 'status') return false;
  return (
    readStatus(value.replaceAll('*', '').trim() || lines[index + 1]?.trim() || (lines[index + 2] ?? '')) !== undefined
  );
}

/** The result may sit in a fence that opened before it. Then the last fence has no partner, and ends the result. */
function cutAtWrapper(lines: string[]): string[] {
  const isUnpaired = lines.filter((line) => FENCE.test(line)).length % 2 === 1;
  const end = lines.findLastIndex((line) => FENCE_LINE.test(line));
  return isUnpaired && end >= 0 ? lines.slice(0, end) : lines;
}
