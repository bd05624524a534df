import { indentOf, isBlank, type Line, newLine } from './text-file.js';

/** How the file's indentation differs from the edit's, the same on every line. One of the two is empty. */
export interface Shift {
  added: string;
  removed: string;
}

export interface Match {
  start: number;
  shift: Shift;
}

/** Enough to say that the text is not unique, and where. */
const MAX_MATCHES = 5;

/** Where `sought` stands as whole lines. Matches with a shift count only when there is none without. */
export function findLines(lines: Line[], sought: string[]): Match[] {
  const unshifted: Match[] = [];
  const shifted: Match[] = [];
  const hashes = sought.map((text) => newLine(text).hash);
  for (let start = 0; start + hashes.length <= lines.length && unshifted.length < MAX_MATCHES; start += 1) {
    if (!hasHashes(lines, start, hashes)) continue;
    const shift = findShift(lines.slice(start, start + hashes.length), sought);
    if (shift) (shift.added || shift.removed ? shifted : unshifted).push({ start, shift });
  }
  return unshifted.length > 0 ? unshifted : shifted.slice(0, MAX_MATCHES);
}

/** `undefined` when the line has less indentation than the shift removes. */
export function shiftLine(text: string, { added, removed }: Shift): string | undefined {
  if (isBlank(text)) return text.startsWith(removed) ? text.slice(removed.length) : '';
  return text.startsWith(removed) ? added + text.slice(removed.length) : undefined;
}

function hasHashes(lines: Line[], start: number, hashes: number[]): boolean {
  for (let index = 0; index < hashes.length; index += 1) {
    if (lines[start + index]?.hash !== hashes[index]) return false;
  }
  return true;
}

function findShift(found: Line[], sought: string[]): Shift | undefined {
  const first = sought.findIndex((text) => !isBlank(text));
  const [real, written] = [indentOf(found[first]?.text ?? ''), indentOf(sought[first] ?? '')];
  const shift = {
    added: real.slice(0, Math.max(0, real.length - written.length)),
    removed: written.slice(0, Math.max(0, written.length - real.length)),
  };
  const fits = (text: string, index: number) => shiftLine(text, shift)?.trimEnd() === found[index]?.text.trimEnd();
  return sought.every(fits) ? shift : undefined;
}
