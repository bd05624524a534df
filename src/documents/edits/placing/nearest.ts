import type { TextFile } from './text-file.js';

/** Lines of a file, the first of which has the number `line`. */
export interface Excerpt {
  line: number;
  lines: string[];
}

const MARGIN = 5;
const MAX_SOUGHT = 50;
const WORD = /[\p{L}\p{N}_]+/gu;

/** The part of a file that is most like `sought`. It is only ever shown: no edit is placed by it. */
export function findNearest({ lines }: TextFile, sought: string[]): Excerpt {
  const size = Math.min(sought.length, MAX_SOUGHT) || MAX_SOUGHT - 2 * MARGIN;
  const scores = scoreLines(
    lines.map(({ core }) => core),
    sought.slice(0, size).map((text) => text.trim()),
  );
  let [best, bestScore, score] = [0, 0, 0];
  scores.forEach((gained, end) => {
    score += gained - (scores[end - size] ?? 0);
    if (score > bestScore + 1e-9) [best, bestScore] = [Math.max(0, end - size + 1), score];
  });
  const start = Math.max(0, best - MARGIN);
  return { line: start + 1, lines: lines.slice(start, best + size + MARGIN).map(({ text }) => text) };
}

/** A line scores for being a sought line, and for each sought word in it. The longer and the rarer, the more. */
function scoreLines(cores: string[], sought: string[]): number[] {
  const signsOf = (core: string) => (core ? [` ${core}`, ...new Set(core.match(WORD))] : []);
  const wanted = new Set(sought.flatMap(signsOf));
  const found = cores.map((core) => signsOf(core).filter((sign) => wanted.has(sign)));
  const counts = new Map<string, number>();
  for (const signs of found) for (const sign of signs) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  return found.map((signs) => signs.reduce((sum, sign) => sum + sign.length / (counts.get(sign) ?? 1), 0));
}
