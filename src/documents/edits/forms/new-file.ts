import { type Edit, misfit, type Outcome, placed, UNPLACED } from '../edit.js';
import { indentOf, isBlank, newFile, type TextFile, textsOf } from '../placing/text-file.js';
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

const EXISTS = 'The file exists already, so it cannot be created. Edit it with SEARCH/REPLACE blocks.';

/** "Create `p`:", or code that is given for a file which does not exist. */
export function readNewFile(snippet: Snippet, path: string): Edit | undefined {
  const { code, info, naming, source: block } = snippet;
  const isStated = instructs(snippet, CREATES);
  const isPlain = isStated && naming !== undefined && isOnlyForm(naming) && snippet.leadIn.at(-1) === naming;
  if (isTentative(snippet) || (!isStated && instructs(snippet, CHANGES))) return undefined;
  if (!isPlain && !(maySuit(info, path) && looksWhole(snippet))) return undefined;
  // Unmarked code for a file that exists is seldom the whole file.
  const place = (file: TextFile | null) => (file === null || isStated ? createFile(file, code) : UNPLACED);
  return { kind: 'change', path, block, written: code, place, isUnstated: !isStated };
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

/** An empty file has nothing to lose, and counts as absent. */
export function createFile(file: TextFile | null, texts: string[]): Outcome {
  if (file === null) return placed(newFile(texts));
  return textsOf(file).every(isBlank) ? placed({ ...file, lines: newFile(texts).lines }) : misfit(EXISTS);
}
