import type { Edit } from '../edit.js';
import { maySuit } from '../reading/languages.js';
import type { Snippet } from '../reading/lead-in.js';
import { instructs, isTentative, says } from '../reading/wording.js';

const WHOLE = '(?:entire|whole|full|complete)';
const THE_FILE = '(?:FILE|the file)';
const ALL_OF_IT = `(?:all of ${THE_FILE}|the ${WHOLE} (?:file|FILE|file FILE|FILE file)|${THE_FILE} entirely)`;
const ITS_CONTENTS = `(?:the )?(?:${WHOLE} )?(?:file(?:'s)? )?contents?(?: of ${THE_FILE})?`;
const END = '(?: with\\b|$| [—–-] |[,:;])';

const STATES_WHOLE = new RegExp(
  [
    `\\b(?:replace|overwrite|rewrite) (?:${ALL_OF_IT}|${ITS_CONTENTS})${END}`,
    `\\boverwrite ${THE_FILE}${END}`,
    `^(?:FILE\\W+)?${WHOLE} (?:new )?(?:replacement|file|FILE)${END}`,
  ].join('|'),
);
/** The file itself is what is replaced, though the author may think of a part of it. */
const SUGGESTS_WHOLE = new RegExp(`^(?:replace|rewrite) ${THE_FILE}(?: with(?: this| the following)?)?$`);
/** "Find `run`. Replace the contents with" speaks of a part. */
const NAMES_FILE = /(?:contents? of|entire|whole|all of|replace|overwrite|rewrite) (?:FILE|(?:the )?file)|^FILE/;

/** "Replace all of `p` with:", and a few other ways to say that the fence is the whole file. */
export function readWholeFile(snippet: Snippet, path: string): Edit | undefined {
  const { code, info, lines, named, source: block } = snippet;
  const mayMeanPart = named.some(({ isPart }) => isPart) || (says(snippet, /CODE/) && !instructs(snippet, NAMES_FILE));
  const isStated = instructs(snippet, STATES_WHOLE) && !mayMeanPart;
  const isSuggested = instructs(snippet, SUGGESTS_WHOLE) && maySuit(info, path);
  if (!(isStated || isSuggested) || isTentative(snippet)) return undefined;
  return { kind: 'overwrite', path, block, lines: code, labelled: lines, isUnstated: !isStated };
}
