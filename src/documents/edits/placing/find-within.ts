import { findLines, type Match } from './find-lines.js';
import { indentOf, type Line } from './text-file.js';

/** The lines from `start` up to `end`, which is not among them. */
interface Span {
  start: number;
  end: number;
}

/** A line that belongs to the block above it, though it is indented no deeper than that block's first. */
const GOES_ON = /^(?:[{})\]]|end\b|$)/;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

/** The blocks that the lines after `@@` name, each within the one before. With no names, that is the whole file. */
export function findNamedBlocks(lines: Line[], names: string[]): Span[] {
  const narrow = (spans: Span[], name: string) => spans.flatMap((span) => findBlocks(lines, span, name));
  return names.reduce(narrow, [{ start: 0, end: lines.length }]);
}

/** Where `sought` stands with at least one of its lines in one of the spans. */
export function findWithin(lines: Line[], sought: string[], spans: Span[]): Match[] {
  const matches = spans.flatMap(({ start, end }) => {
    const from = Math.max(0, start - sought.length + 1);
    const found = findLines(lines.slice(from, end + sought.length - 1), sought);
    return found.map((match) => ({ ...match, start: match.start + from }));
  });
  return [...new Map(matches.map((match) => [match.start, match])).values()];
}

/** A name is a whole line or else a part of one that opens a block, so that a call is not taken for the function. */
function findBlocks(lines: Line[], { start, end }: Span, name: string): Span[] {
  const indexes = Array.from({ length: end - start }, (_, offset) => start + offset);
  const whole = indexes.filter((index) => lines[index]?.core === name);
  const isHead = (index: number) => holdsWords(lines[index]?.core ?? '', name) && opensBlock(lines, index);
  const heads = whole.length > 0 ? whole : indexes.filter(isHead);
  return heads.map((head) => ({ start: head, end: findEnd(lines, head) }));
}

function holdsWords(text: string, words: string): boolean {
  const isSplit = (index: number) => [index - 1, index].every((each) => WORD_CHARACTER.test(text.charAt(each)));
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    if (!isSplit(at) && !isSplit(at + words.length)) return true;
  }
  return false;
}

function opensBlock(lines: Line[], head: number): boolean {
  const next = lines.find(({ core }, index) => index > head && core !== '' && core !== '{');
  return depthOf(next) > depthOf(lines[head]);
}

/** A block ends where its indentation does. Any other line reaches as far as the lines beside it. */
function findEnd(lines: Line[], head: number): number {
  const [depth, isBlock] = [depthOf(lines[head]), opensBlock(lines, head)];
  const isPast = (line: Line) => {
    if (isBlock) return depthOf(line) <= depth;
    return depth === 0 ? depthOf(line) > 0 : depthOf(line) < depth;
  };
  const end = lines.findIndex((line, index) => index > head && !GOES_ON.test(line.core) && isPast(line));
  return end < 0 ? lines.length : end;
}

function depthOf(line: Line | undefined): number {
  return indentOf(line?.text ?? '').length;
}
