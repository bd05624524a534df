/** Lines of a file, counted from 1, with both ends. */
export interface LineRange {
  from: number;
  to: number;
}

/** A part of a file: some lines, or a definition. `written` is how it was asked for, after the path. */
export type Part = { written: string } & ({ ranges: LineRange[] } | { name: string });

/** `10`, `10-60`, `10-` and `L10-L60`. A column, as in a compiler's `10:5` or GitHub's `L10C5`, is passed over. */
const RANGE = /^L?(?<from>\d+)(?:[:C]\d+)?(?<dash> ?(?:[-–—~]|\.\.) ?(?:L?(?<to>\d+)(?:[:C]\d+)?)?)?$/i;
const PART_MARK = /::|[:#]/g;
const CALL_BRACKETS = /\(\)$/;

/** Each way to read `request` as a path and a part, the longest path first: a path may hold `#` or `:` too. */
export function splitOffPart(request: string): { path: string; part: Part }[] {
  return [...request.matchAll(PART_MARK)].reverse().flatMap(({ 0: mark, index }) => {
    const rest = request.slice(index + mark.length).trim();
    if (index === 0 || rest === '') return [];
    const written = request.slice(index);
    const ranges = rest.split(',').map(readRange);
    const isLines = ranges.every((range) => range !== undefined);
    const part = isLines ? { written, ranges } : { written, name: rest.replace(CALL_BRACKETS, '') };
    return [{ path: request.slice(0, index), part }];
  });
}

/** In order, with those that overlap or touch joined. */
export function mergeRanges(ranges: LineRange[]): LineRange[] {
  const merged: LineRange[] = [];
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && from <= last.to + 1) last.to = Math.max(last.to, to);
    else merged.push({ from, to });
  }
  return merged;
}

export function describeRange({ from, to }: LineRange): string {
  return from === to ? `${from}` : `${from}-${to}`;
}

function readRange(text: string): LineRange | undefined {
  const { from, dash, to } = RANGE.exec(text.trim())?.groups ?? {};
  if (from === undefined) return undefined;
  const end = dash === undefined ? from : (to ?? Infinity);
  return { from: Math.max(1, Number(from)), to: Number(end) };
}
