import type { EditOf } from '../edit.js';
import { ELISION_MESSAGE, hintsAtOmission } from '../new-text/elision.js';
import { findLines, type Match, type Shift, shiftLine } from './find-lines.js';
import { type Fit, misfit, placed, UNPLACED } from './fit.js';
import { locateOld } from './locate-old.js';
import { indentOf, isBlank, type Line, newLine, type TextFile } from './text-file.js';

const OPENS_BLOCK = /(?:[:{([>]|\b(?:do|then|else))$/;
const WORD = /[\p{L}\p{N}]/u;

const UNSURE_SHIFT =
  "The old text lacks the file's indentation, and the new text seems to have it. Copy the old lines with their indentation.";
const DIVIDER_IS_TEXT =
  "The block's only `=======` line is a line of the file. Give it a divider, and make all three markers longer.";
const THERE_ALREADY = 'The file has the new text at that place already, so the edit would repeat it. Drop the edit.';

/** Puts `fresh` in the place of `old`, which must stand in the file once, as whole lines. */
export function replaceLines(file: TextFile, edit: EditOf<'replace'>): Fit {
  const { old, lines: fresh, divider } = edit;
  // Only a line number says where such a hunk goes.
  if (old.every(isBlank)) return UNPLACED;
  const body = divider === undefined || fresh.length === 0 ? undefined : [...old, divider, ...fresh];
  if (body && findLines(file.lines, body).length > 0) return misfit(DIVIDER_IS_TEXT, body);
  const match = locateOld(file.lines, edit);
  if (typeof match === 'string') return misfit(match, old);
  if (!edit.isVerbatim && hintsAtOmission(old, fresh)) return misfit(ELISION_MESSAGE, old);
  if (mayNeedNoShift(old, fresh, match.shift)) return misfit(UNSURE_SHIFT, old);
  if (isThereAlready(file, old, fresh, match)) return misfit(THERE_ALREADY, fresh);

  const shifted = fresh.flatMap((text) => shiftLine(text, match.shift) ?? []);
  if (shifted.length < fresh.length)
    return misfit('The old text is indented deeper than the file, and the new text cannot be shifted with it.', old);
  const end = match.start + old.length;
  const found = file.lines.slice(match.start, end);
  const kept = pairUnchanged(old, fresh);
  const lines = shifted.map((text, index): Line => found[kept.get(index) ?? -1] ?? newLine(text, found[0]?.end));
  const [before, after] = [file.lines.slice(0, match.start), file.lines.slice(end)];
  // The line before a deleted last line keeps its own end.
  const endsWithNewline = file.endsWithNewline || lines.length + after.length === 0;
  return placed({ ...file, lines: before.concat(lines, after), endsWithNewline });
}

/** Only the old text, or only the first line of each, may have lost its indentation. A shift would then double it. */
function mayNeedNoShift(old: string[], fresh: string[], shift: Shift): boolean {
  if (!shift.added && !shift.removed) return false;
  const [oldFirst = '', ...oldRest] = old.filter((text) => !isBlank(text));
  const [first, ...rest] = fresh.filter((text) => !isBlank(text));
  const real = indentOf(shiftLine(oldFirst, shift) ?? '');
  if (first !== undefined && indentOf(first) === real) return true;
  if (first === undefined || rest[0] === undefined || oldRest.length > 0 || !shift.added) return false;
  const isBody = OPENS_BLOCK.test(first.trimEnd()) && indentOf(rest[0]) === real;
  return !isBody && rest.every((text) => text.startsWith(real));
}

/** An insertion fits a second time, as when a corrected plan repeats a finished step. */
function isThereAlready({ lines }: TextFile, old: string[], fresh: string[], { start }: Match): boolean {
  const countWorded = (texts: string[]) => texts.filter((text) => WORD.test(text)).length;
  if (countWorded(fresh) <= countWorded(old)) return false;
  const more = fresh.length - old.length;
  const around = lines.slice(Math.max(0, start - more), start + fresh.length);
  return more > 0 && findLines(around, fresh).length > 0;
}

/** For each new line that only repeats an old one, the old one's index. Such a line keeps the file's own bytes. */
function pairUnchanged(old: string[], fresh: string[]): Map<number, number> {
  const pairs = new Map<number, number>();
  let [oldEnd, freshEnd] = [old.length, fresh.length];
  while (oldEnd > 0 && old[oldEnd - 1] === fresh[freshEnd - 1]) pairs.set(--freshEnd, --oldEnd);
  let next = 0;
  fresh.slice(0, freshEnd).forEach((text, index) => {
    const at = old.indexOf(text, next);
    if (at < 0 || at >= oldEnd) return;
    pairs.set(index, at);
    if (at === next || !isBlank(text)) next = at + 1;
  });
  return pairs;
}
