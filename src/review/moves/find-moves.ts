import type { FilePatch } from '../../workspace/git/read-patch.js';
import { HAS_WORD, type Line, sharedWith, sidesOf } from './sides.js';
import { type Range, widen } from './widen.js';

/** Fewer lines with a word, or fewer characters in them, may be alike by chance. */
const MIN_LINES = 2;
const MIN_CHARACTERS = 40;
/** With a smaller share of its lines kept, a block was rewritten. */
const MIN_SHARE = 1 / 3;
/** How many lines in a row may differ inside one move. */
const MAX_GAP = 12;
/** How much of two lines must be the same for one to count as an edit of the other. */
const MIN_LIKENESS = 0.5;

/** Lines that left one place, and the lines that they became in another. */
export interface Move {
  from: Line[];
  to: Line[];
}

interface Sides {
  before: Line[];
  after: Line[];
  /** The lines before that are already a part of a move. */
  taken: Set<Line>;
}

/** An index into the lines before, and one into the lines after. */
type Pair = [number, number];

/** A move starts from a line that was removed once and added once, and grows for as long as its neighbours agree. */
export function findMoves(files: FilePatch[]): Move[] {
  const sides: Sides = { ...sidesOf(files), taken: new Set() };
  const anchors = findAnchors(sides);
  const cores: { from: Range; to: Range }[] = [];
  const moved = new Set<Line>();
  let floor = 0;
  for (const [after, before] of anchors) {
    const line = sides.before[before];
    if (after < floor || !line || sides.taken.has(line)) continue;
    const first = grow(sides, [before, after], -1, floor);
    const last = growForward(sides, anchors, [before, after]);
    const [from, to] = [sides.before.slice(first[0], last[0] + 1), sides.after.slice(first[1], last[1] + 1)];
    floor = last[1] + 1;
    for (const each of from) sides.taken.add(each);
    if (!isSubstantial({ from, to })) continue;
    cores.push({ from: writtenPart(from, first[0]), to: writtenPart(to, first[1]) });
    for (const each of [...from, ...to]) if (each.key !== '') moved.add(each);
  }
  return cores
    .map(({ from, to }) => ({ from: widen(sides.before, from, moved), to: widen(sides.after, to, moved) }))
    .filter(isSubstantial);
}

/** For each line after that can have come from one line only, in another place: the index of that line. */
function findAnchors({ before, after }: Sides): Map<number, number> {
  const origins = indexUniqueLines(before);
  const anchors = new Map<number, number>();
  for (const [key, at] of indexUniqueLines(after)) {
    const origin = origins.get(key);
    if (origin !== undefined && before[origin]?.place !== after[at]?.place) anchors.set(at, origin);
  }
  return anchors;
}

function indexUniqueLines(lines: Line[]): Map<string, number> {
  const unique = new Map<string, number>();
  const seen = new Set<string>();
  for (const [at, { key }] of lines.entries()) {
    if (seen.has(key)) unique.delete(key);
    else if (HAS_WORD.test(key)) unique.set(key, at);
    seen.add(key);
  }
  return unique;
}

function growForward(sides: Sides, anchors: Map<number, number>, start: Pair): Pair {
  let last = start;
  for (let next: Pair | undefined = start; next; next = findNearAnchor(sides, anchors, last)) {
    last = grow(sides, next, 1);
  }
  return last;
}

/** Goes on over equal lines, and over one edited line at a time. */
function grow(sides: Sides, start: Pair, by: 1 | -1, floor = 0): Pair {
  let [last, wasEqual] = [start, true];
  for (;;) {
    const next: Pair = [last[0] + by, last[1] + by];
    if (next[1] < floor || !canJoin(sides, last, next)) return last;
    const [before = '', after = ''] = [sides.before[next[0]]?.key, sides.after[next[1]]?.key];
    if (before !== after && !(wasEqual && areAlike(before, after))) return last;
    [last, wasEqual] = [next, before === after];
  }
}

function findNearAnchor(sides: Sides, anchors: Map<number, number>, last: Pair): Pair | undefined {
  for (let after = last[1] + 1; after <= last[1] + 1 + MAX_GAP; after += 1) {
    const before = anchors.get(after) ?? -1;
    const isNear = before > last[0] && before <= last[0] + 1 + MAX_GAP;
    if (isNear && canJoin(sides, last, [before, after])) return [before, after];
  }
  return undefined;
}

function canJoin({ before, after, taken }: Sides, last: Pair, next: Pair): boolean {
  const [from, to] = [before[next[0]], after[next[1]]];
  if (!from || !to || taken.has(from)) return false;
  return from.place === before[last[0]]?.place && to.place === after[last[1]]?.place;
}

/** Whether two lines mostly have the same start and end. */
function areAlike(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start += 1;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end += 1;
  return start + end >= MIN_LIKENESS * Math.max(a.length, b.length);
}

function isSubstantial({ from, to }: Move): boolean {
  const [before, after] = [withWords(from), withWords(to)];
  const kept = sharedWith(after, before);
  const characters = kept.reduce((sum, { key }) => sum + key.length, 0);
  const share = kept.length / Math.max(before.length, after.length);
  return kept.length >= MIN_LINES && characters >= MIN_CHARACTERS && share >= MIN_SHARE;
}

function withWords(lines: Line[]): Line[] {
  return lines.filter(({ key }) => HAS_WORD.test(key));
}

/** Where `lines`, which begin at `start`, are without their blank ends, and without a first brace that the patch keeps. */
function writtenPart(lines: Line[], start: number): Range {
  const isWritten = ({ key }: Line) => key !== '';
  return {
    first: start + lines.findIndex((line) => isWritten(line) && !line.isKept),
    last: start + lines.findLastIndex(isWritten),
  };
}
