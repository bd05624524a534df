import type { EditOf } from '../edit.js';
import { ELISION_MESSAGE, hintsAtOmission, putsCommentForCode } from '../new-text/elision.js';
import { type Fit, misfit, placed } from './fit.js';
import { addsNoTypography, flatten } from './look-alikes.js';
import { indentOf, isBlank, type Line, newFile, newLine, type TextFile, textsOf } from './text-file.js';

/** Below this, a file may shrink by any share. */
const FEW_LINES = 10;

const FRAGMENT =
  'The text looks like a part of the file, not all of it. Use SEARCH/REPLACE blocks, or delete the file and then create it.';
const COMMENT_FOR_CODE =
  'Only a comment stands in the place of some old code, so it may leave that code out. Write every line, or remove the code with a SEARCH/REPLACE block.';

export function overwriteFile(file: TextFile, edit: EditOf<'overwrite'>): Fit {
  const { labelled, path, isUnstated } = edit;
  const texts = file.lines[0]?.text === labelled[0] ? labelled : edit.lines;
  if (edit.isVerbatim) return placed({ ...file, lines: newFile(texts).lines });
  const lines = keepRepeated(file.lines, texts);
  const [old, fresh] = [textsOf(file), lines.map(({ text }) => text)];
  if (hintsAtOmission(old, fresh)) return misfit(ELISION_MESSAGE);
  if (isFragment(old, fresh, isUnstated ? 2 / 3 : 1 / 3)) return misfit(FRAGMENT, texts);
  if (putsCommentForCode(old, fresh, path)) return misfit(COMMENT_FOR_CODE);
  // Where look-alikes or trailing space are all the difference, changing them is the point of the edit.
  const changesNothing = old.join('\n') === fresh.join('\n');
  const asWritten = (line: Line, index: number) => newLine(texts[index] ?? '', line.end);
  return placed({ ...file, lines: changesNothing ? lines.map(asWritten) : lines });
}

/** A line that only repeats one of the file keeps its bytes: curly quotes, odd spaces, trailing space and line end. */
function keepRepeated(old: Line[], texts: string[]): Line[] {
  const keyOf = (text: string) => flatten(text).trimEnd();
  const known = new Map<string, { lines: Line[]; repeats: number[] }>();
  for (const line of old) {
    const key = keyOf(line.text);
    known.set(key, known.get(key) ?? { lines: [], repeats: [] });
    known.get(key)?.lines.push(line);
  }
  for (const [index, text] of texts.entries()) known.get(keyOf(text))?.repeats.push(index);
  const result = texts.map((text) => newLine(text));
  for (const { lines, repeats } of known.values()) {
    for (const [nth, index] of repeats.entries()) {
      const text = texts[index] ?? '';
      // Of several lines that look the same, only equal counts tell which is which.
      const own = lines.length === repeats.length ? lines[nth] : (lines.find((line) => line.text === text) ?? lines[0]);
      if (own && addsNoTypography(text, own.text)) result[index] = own;
    }
  }
  return result;
}

function isFragment(oldTexts: string[], texts: string[], leastShare: number): boolean {
  const [old = [], fresh = []] = [oldTexts, texts].map((all) => all.filter((text) => !isBlank(text)));
  const startsInside = indentOf(fresh[0] ?? '').length > indentOf(old[0] ?? '').length;
  const losesMost = old.length - fresh.length >= FEW_LINES && fresh.length < old.length * leastShare;
  const isUnbalanced = fresh.length < old.length && countOpenBraces(fresh) !== 0 && countOpenBraces(old) === 0;
  return startsInside || losesMost || isUnbalanced;
}

function countOpenBraces(texts: string[]): number {
  const text = texts.join('');
  return text.split('{').length - text.split('}').length;
}
