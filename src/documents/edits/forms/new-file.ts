import type { Edit } from '../edit.js';
import { indentOf, isBlank } from '../placing/text-file.js';
import { maySuit } from '../reading/languages.js';
import type { Snippet } from '../reading/lead-in.js';
import { instructs, isOnlyForm, isTentative } from '../reading/wording.js';

const CREATES = /\bcreate (?:(?!in |to |for )[\w-]+ ){0,4}FILE|^create the file\b|\bnew file\b/;
/** These words take the file to be there already. */
const CHANGES =
  /^(?:in|at|inside) (?:FILE|PART)|PART|\b(?:modify|edit|update|change|replace|insert|extend|append|remove|delete|find|refactor)\b|\bto add$|\badd\b.*\b(?:to|in|into|after|before)\b/;

const ILLUSTRATES =
  /\b(?:interface|shape|type|format|schema|usage|api|output|input|return|sample|pattern|like|called|used)s?(?: is| are| this| so| as follows)?$/;
const FEW_LINES = 3;

/** "Create `p`:", or code that is given for a file which does not exist. */
export function readNewFile(snippet: Snippet, path: string): Edit | undefined {
  const { code, info, naming, source: block } = snippet;
  const isStated = instructs(snippet, CREATES);
  const isPlain = isStated && naming !== undefined && isOnlyForm(naming) && snippet.leadIn.at(-1) === naming;
  if (isTentative(snippet) || (!isStated && instructs(snippet, CHANGES))) return undefined;
  if (!isPlain && !(maySuit(info, path) && looksWhole(snippet))) return undefined;
  return { kind: 'create', path, block, lines: code, isUnstated: !isStated };
}

/** Where the words leave room for doubt, the fence may only illustrate a file that they describe. */
function looksWhole({ code, leadIn, lines, named, paragraphs }: Snippet): boolean {
  const [first, ...others] = code.filter((line) => !isBlank(line));
  const last = leadIn.at(-1);
  if (first === undefined || indentOf(first) !== '') return false;
  const isLabelled = code.length < lines.length;
  if (isLabelled || (last !== undefined && isOnlyForm(last))) return true;
  if (named.length === 0 && last !== undefined && !paragraphs.at(-1)?.isHeading) return false;
  return others.length >= FEW_LINES && !ILLUSTRATES.test(last?.shape ?? '');
}
