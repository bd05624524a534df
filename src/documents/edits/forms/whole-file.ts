import { type Edit, misfit, type Outcome, placed } from '../edit.js';
import { ELISION_MESSAGE, hintsAtOmission, putsCommentForCode } from '../placing/elision.js';
import { indentOf, isBlank, newFile, type TextFile, textsOf } from '../placing/text-file.js';
import { maySuit } from '../reading/languages.js';
import type { Snippet } from '../reading/lead-in.js';
import { instructs, isTentative, says } from '../reading/wording.js';

const WHOLE = '(?:entire|whole|full|complete)';
const REPLACE = String.raw`\b(?:replace|overwrite|rewrite)`;
const THEN_CODE = '(?: with\\b| to\\b| as\\b|$| [—–-] |[,:;])';
const STATES_WHOLE = new RegExp(
  [
    `${REPLACE} (?:all of|everything in) (?:FILE|the file)${THEN_CODE}`,
    `${REPLACE} (?:the )?(?:${WHOLE} )?(?:file(?:'s)? )?contents?(?: of (?:FILE|the file))?${THEN_CODE}`,
    `${REPLACE} (?:the )?${WHOLE} (?:file(?: FILE)?|FILE(?: file)?)${THEN_CODE}`,
    `${REPLACE} (?:FILE|the file|it) (?:entirely|completely|wholesale|in full|in its entirety)`,
    `${REPLACE} FILE(?:'s)? (?:${WHOLE} )?contents?${THEN_CODE}`,
    `\\boverwrite (?:FILE|the file)${THEN_CODE}`,
    `(?:^|FILE\\W+)(?:the )?${WHOLE} (?:new |updated |final )?(?:file )?(?:replacement|rewrite|file|contents?)(?: of FILE)?${THEN_CODE}`,
    `^(?:the )?${WHOLE} (?:new|updated|final) FILE$`,
  ].join('|'),
);
/** The file itself is what is replaced, though the author may think of a part of it. */
const SUGGESTS_WHOLE =
  /\breplace (?:FILE|the file)(?: with\b|$)|\brewrite (?:FILE|the file)(?: (?:with|as|to)(?: this| the following)?)?$/;
/** "Find `run`. Replace the contents with" speaks of a part. */
const NAMES_FILE = /(?:contents? of|entire|whole|all of|replace|overwrite|rewrite) (?:FILE|(?:the )?file)|^FILE/;
const KEEPS_SOME = /\b(?:keep(?:ing)?|preserv(?:e|ing)|retain(?:ing)?|leav(?:e|ing)|except)\b/;

/** Below this, a file may shrink by any share. */
const FEW_LINES = 10;

const FRAGMENT =
  'The text looks like a part of the file, not all of it. Use SEARCH/REPLACE blocks, or delete the file and then create it.';
const COMMENT_FOR_CODE =
  'Only a comment stands in the place of some old code, so it may leave that code out. Write every line, or remove the code with a SEARCH/REPLACE block.';

/** "Replace all of `p` with:", and other ways to say that the fence is the whole file. */
export function readWholeFile(snippet: Snippet, path: string): Edit | undefined {
  const { code, info, lines, source: block } = snippet;
  const mayMeanPart =
    snippet.named.some(({ isPart }) => isPart) || (says(snippet, /CODE/) && !instructs(snippet, NAMES_FILE));
  const isStated = instructs(snippet, STATES_WHOLE) && !mayMeanPart;
  const isSuggested = instructs(snippet, SUGGESTS_WHOLE) && !instructs(snippet, KEEPS_SOME) && maySuit(info, path);
  if (!(isStated || isSuggested) || isTentative(snippet)) return undefined;
  // A first line that names the file stays where the file has it already.
  const hasLabel = (file: TextFile | null) => file?.lines[0]?.text === lines[0];
  const place = (file: TextFile | null) =>
    overwrite(file, hasLabel(file) ? lines : code, path, isStated ? 1 / 3 : 2 / 3);
  return { kind: 'change', path, block, written: code, place, dropsAll: true, isUnstated: !isStated };
}

function overwrite(file: TextFile | null, texts: string[], path: string, leastShare: number): Outcome {
  if (file === null)
    return misfit('The file does not exist, so it cannot be replaced. Create it, or correct the path.');
  const old = textsOf(file);
  if (hintsAtOmission(old, texts)) return misfit(ELISION_MESSAGE);
  if (isFragment(old, texts, leastShare)) return misfit(FRAGMENT, texts);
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
