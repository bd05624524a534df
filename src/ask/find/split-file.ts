import type { LineRange } from '../parts.js';

const MAX_LINES = 40;
const MIN_LINES = 12;
/** More than any indentation, so that a cut follows a blank line wherever there is one. */
const COST_WITHOUT_GAP = 1000;

/**
 * Cuts a file into parts of about a function's size, in any language: before the least indented line that follows a
 * blank one, again and again. A parser would cost a second for each megabyte.
 */
export function splitFile(lines: string[], range: LineRange = { from: 1, to: lines.length }): LineRange[] {
  const { from, to } = range;
  if (to - from < MAX_LINES) return to < from ? [] : [range];
  const middle = Math.ceil((from + to) / 2);
  // Cuts near an end would make the work grow with the square of the length.
  const margin = Math.max(MIN_LINES, Math.floor((to - from) / 20));
  let best = { line: middle, cost: Infinity };
  for (let line = from + margin; line <= to + 1 - margin; line++) {
    const cost = costOfCut(lines, line) + Math.abs(line - middle) / (to - from);
    if (cost < best.cost) best = { line, cost };
  }
  return [...splitFile(lines, { from, to: best.line - 1 }), ...splitFile(lines, { from: best.line, to })];
}

function costOfCut(lines: string[], line: number): number {
  const indentation = lines[line - 1]?.search(/\S/) ?? -1;
  if (indentation < 0) return Infinity;
  return indentation + (lines[line - 2]?.trim() === '' ? 0 : COST_WITHOUT_GAP);
}
