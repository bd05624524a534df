import type { BanWords } from '../../text/languages/entries/bans.js';
import { BAN_LANGUAGES } from '../../text/languages/index.js';
import { isLockfile, LOCKFILES } from '../../text/paths/lockfiles.js';
import { isExtension, isPathLike } from './path-like.js';
import { readRoles, type Token } from './roles.js';

const BOLD = /(?<![\w/*])\*\*([^\s*/][^*]*)\*\*/g;
const NESTED_BULLET = /\n *[-*+•] /g;
const QUOTE = /["“”「」『』]/g;
/** Inline code, or a run of the characters that an unquoted path is made of. */
const WORD = /`([^`]+)`|(?:[\w.*@~/[\]-]|(?<=\/)\(\w+\))+(?::\d+)?/g;
const FULL_STOP = /\.$/;
/** An opening bracket ends a sentence too, unless a path follows it. */
const SENTENCE_END = /[.!;](?:\s|$)|[。；！]|\s[–-]\s|—|[(（](?!$)/;
const BRACKET = /[()（）]/g;
const MAX_ITEM_LENGTH = 10_000;

/**
 * The files, folders and globs that a Do not list forbids: those of which a clause says nothing but "edit", "the file"
 * and the like. Any other word may narrow the ban, and a wrong block costs more than a missed one.
 * With `removals: false`, a path that may be edited but not deleted or moved is left out.
 */
export function forbiddenPaths(doNot: string[], { removals = true } = {}): string[] {
  const items = doNot.filter((item) => item.length <= MAX_ITEM_LENGTH);
  return [...new Set(items.flatMap((item) => forbiddenBy(splitAtPaths(item), removals)))];
}

function forbiddenBy(pieces: (string | string[])[], removals: boolean): string[] {
  const readings = BAN_LANGUAGES.map((language) => readSentences(pieces, language));
  if (readings.flat(2).includes('except')) return [];
  // A sentence after the first may be advice ("…; edit `src/a.ts`"), unless it says no itself.
  const sentences = readings.flatMap((reading) => reading.filter((tokens, at) => at === 0 || tokens.includes('not')));
  return sentences.flatMap(splitAtVerbs).flatMap((clause) => forbiddenIn(clause, removals));
}

function forbiddenIn(written: Token[], removals: boolean): string[] {
  // Korean and Japanese end in the verb and its "not", which has many endings.
  const end = written.findIndex(
    (token, at) =>
      token === 'closing' || (token === 'not' && isVerb(written[at - 1]) && written.slice(0, at).some(Array.isArray)),
  );
  const clause = dropOtherThings(end < 0 ? written : written.slice(0, end));
  if (clause.some((_, at) => narrows(clause, at))) return [];
  const named = clause.filter((token) => typeof token !== 'string').flat();
  const isLockfileNamed = !clause.includes('lockfile') || named.some(isLockfile);
  const paths = isLockfileNamed ? named : [...named, ...LOCKFILES];
  if (clause.includes('edit') || !clause.includes('remove')) return paths;
  // Who says not to delete a lockfile, or the files in a folder, still expects them to change.
  return removals && !clause.includes('inside') ? paths.filter((path) => !isLockfile(path)) : [];
}

/** In "change the public API or `package.json`", the words on one side of "or" say nothing of the path on the other. */
function dropOtherThings(clause: Token[]): Token[] {
  const said = clause.filter((token) => token !== 'not' && token !== 'joint');
  const lastOr = clause.lastIndexOf('or');
  if (lastOr < 0 || (said[0] !== 'edit' && said.at(-1) !== 'edit')) return clause;
  const things: Token[][] = [[]];
  for (const [at, token] of clause.entries()) {
    if (isJoint(token) && at <= lastOr) things.push([]);
    things.at(-1)?.push(token);
  }
  const isOther = (thing: Token[]) => !thing.some((token) => Array.isArray(token) || token === 'inside');
  return things.flatMap((thing) => (isOther(thing) && thing.includes('unknown') ? thing.filter(isVerb) : thing));
}

/** An unknown word, "tests" that are in no folder, and the first path of "`*.sql` files in `db/`". */
function narrows(clause: Token[], at: number): boolean {
  const [token, next] = [clause[at], clause[at + 1]];
  if (token === 'contents') return next !== 'inside' && next !== 'place';
  if (typeof token === 'string') return token === 'unknown';
  const after = clause.slice(at + 1).find((later) => later !== 'place');
  return after === 'inside' || Array.isArray(after);
}

/** "Add a dependency or edit `go.mod`" is two clauses, and "edit or delete `go.mod`" is one. */
function splitAtVerbs(sentence: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const [at, token] of sentence.entries()) {
    const hasObject = clauses.at(-1)?.some((earlier) => !isVerb(earlier) && earlier !== 'not' && !isJoint(earlier));
    if (isVerb(token) && isJoint(sentence[at - 1]) && hasObject) clauses.push([]);
    clauses.at(-1)?.push(token);
  }
  return clauses;
}

function isVerb(token: Token | undefined): boolean {
  return token === 'edit' || token === 'remove';
}

function isJoint(token: Token | undefined): boolean {
  return token === 'joint' || token === 'or';
}

function readSentences(pieces: (string | string[])[], language: BanWords): Token[][] {
  const sentences: Token[][] = [[]];
  for (const piece of pieces) {
    const parts = typeof piece === 'string' ? piece.split(SENTENCE_END) : [piece];
    for (const [at, part] of parts.entries()) {
      if (at > 0) sentences.push([]);
      sentences.at(-1)?.push(...(typeof part === 'string' ? readRoles(part.replace(BRACKET, ' '), language) : [part]));
    }
  }
  return sentences;
}

/** An item as its words, and the patterns of each path between them. Code that is no path has none. */
function splitAtPaths(item: string): (string | string[])[] {
  const line = item.replace(BOLD, '$1').replace(NESTED_BULLET, ', ').replace(QUOTE, '').replaceAll('’', "'");
  const pieces: (string | string[])[] = [];
  let end = 0;
  for (const { index, 0: word, 1: code } of line.matchAll(WORD)) {
    const name = code ?? word.replace(FULL_STOP, '');
    const isPath = isPathLike(name, code !== undefined);
    if (!isPath && code === undefined) continue;
    pieces.push(line.slice(end, index), isPath ? [toPattern(name)] : []);
    end = index + (code === undefined ? name : word).length;
  }
  return [...pieces, line.slice(end)];
}

/** `*.snap`, `*_test.go` and `.snap` mean such files in any folder. */
function toPattern(path: string): string {
  const glob = isExtension(path) ? `*${path}` : path;
  return glob.startsWith('*') && !glob.includes('/') ? `**/${glob}` : glob;
}
