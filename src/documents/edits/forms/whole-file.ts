import type { Edit } from '../edit.js';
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

/** "Replace all of `p` with:", and other ways to say that the fence is the whole file. */
export function readWholeFile(snippet: Snippet, path: string): Edit | undefined {
  const { code, info, lines, source: block } = snippet;
  const mayMeanPart =
    snippet.named.some(({ isPart }) => isPart) || (says(snippet, /CODE/) && !instructs(snippet, NAMES_FILE));
  const isStated = instructs(snippet, STATES_WHOLE) && !mayMeanPart;
  const isSuggested = instructs(snippet, SUGGESTS_WHOLE) && !instructs(snippet, KEEPS_SOME) && maySuit(info, path);
  if (!(isStated || isSuggested) || isTentative(snippet)) return undefined;
  return { kind: 'overwrite', path, block, lines: code, labelled: lines, isUnstated: !isStated };
}
