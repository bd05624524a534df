import type { Line } from './sides.js';

/** Indexes into the lines of one side, both ends included. */
export interface Range {
  first: number;
  last: number;
}

/**
 * The lines of `range` with the rest of the block that they stand in, as far as it changed and is no part of another
 * move. So a decorator or a last statement that was lost on the way is a change inside the move, and not beside it.
 * The lines that it adds are put into `taken`.
 */
export function widen(lines: Line[], range: Range, taken: Set<Line>): Line[] {
  const core = lines.slice(range.first, range.last + 1);
  const margin = marginOf(core).length;
  const isFree = (line: Line | undefined): line is Line => line?.place === core[0]?.place && !!line && !taken.has(line);
  const reach = (start: number, by: 1 | -1): number => {
    let end = start;
    for (let at = start + by; ; at += by) {
      const line = lines[at];
      if (!isFree(line)) return end;
      if (line.key === '' || line.isKept) continue;
      // After a blank line, only what is indented further is still the same block.
      const below = by === 1 ? line : lines[end];
      const isApart = lines.slice(Math.min(at, end), Math.max(at, end)).some(({ key }) => key === '');
      if (isApart && marginOf(below ? [below] : []).length <= margin) return end;
      end = at;
    }
  };
  const widened = lines.slice(reach(range.first, -1), reach(range.last, 1) + 1);
  for (const line of widened) taken.add(line);
  return widened;
}

/** The white space that all written lines start with. */
export function marginOf(lines: Line[]): string {
  const margins = lines.filter(({ key }) => key !== '').map(({ key, text }) => text.slice(0, text.indexOf(key)));
  return margins.reduce((common, margin) => {
    let length = 0;
    while (length < common.length && common[length] === margin[length]) length += 1;
    return common.slice(0, length);
  }, margins[0] ?? '');
}
