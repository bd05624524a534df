import type { EditOf } from '../edit.js';
import { ELISION_MESSAGE, hintsAtOmission, putsCommentForCode } from './elision.js';
import { type Fit, misfit, placed } from './fit.js';
import { indentOf, isBlank, newFile, type TextFile, textsOf } from './text-file.js';

/** Below this, a file may shrink by any share. */
const FEW_LINES = 10;

const FRAGMENT =
  'The text looks like a part of the file, not all of it. Use SEARCH/REPLACE blocks, or delete the file and then create it.';
const COMMENT_FOR_CODE =
  'Only a comment stands in the place of some old code, so it may leave that code out. Write every line, or remove the code with a SEARCH/REPLACE block.';

export function overwriteFile(file: TextFile, edit: EditOf<'overwrite'>): Fit {
  const { labelled, path, isUnstated } = edit;
  const texts = file.lines[0]?.text === labelled[0] ? labelled : edit.lines;
  const old = textsOf(file);
  if (hintsAtOmission(old, texts)) return misfit(ELISION_MESSAGE);
  if (isFragment(old, texts, isUnstated ? 2 / 3 : 1 / 3)) return misfit(FRAGMENT, texts);
  if (putsCommentForCode(old, texts, path)) return misfit(COMMENT_FOR_CODE);
  const endings = new Map(file.lines.map(({ text, end }) => [text, end]));
  const lines = newFile(texts).lines.map((line) => ({ ...line, end: endings.get(line.text) ?? '' }));
  return placed({ ...file, lines });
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
