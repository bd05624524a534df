/** One part of a glob. `source` is how it is written, so equal parts of two globs can be told. */
export type GlobPart =
  | { kind: 'character'; source: string }
  | { kind: 'any-of'; source: string; accepts: (character: string) => boolean }
  | { kind: 'star' | 'folders'; source: string }
  | { kind: 'choice' | 'one-or-more'; source: string; options: GlobPart[][] }
  | Exclusion;

/** Takes no character. The path must not go on with `parts`, or with `parts` up to the end of a name. */
export type Exclusion = { kind: 'not-before'; source: string; parts: GlobPart[]; isWholeName: boolean };

/** Brackets inside brackets are read as plain text from this depth on. */
const MAX_DEPTH = 4;
const PART = /(?<=^|\/)\*\*(?:\/|$)|[@?+*!]?\(|\\.|\[(?:\[:[a-z]+:\]|[^[\]/])+\]|./suy;
const CLASS_MEMBER = /(.)-(.)|./gsu;
const NEGATED = /^[!^]/;
const RANGE = /^(\w)\.\.(\w)$/;
const EXTENSION = /^\.[^\\/.]+$/;
const CLASS_NAME = /\[:([a-z]+):\]/g;
const NAMED_CLASSES = new Map([
  ['alnum', 'a-zA-Z0-9'],
  ['alpha', 'a-zA-Z'],
  ['digit', '0-9'],
  ['lower', 'a-z'],
  ['upper', 'A-Z'],
  ['xdigit', 'a-fA-F0-9'],
]);
const STAR: GlobPart = { kind: 'star', source: '*' };

/**
 * Reads `*`, `**`, `?`, `[a-z]`, `{a,b}`, `{1..3}` and `(a|b)`, the last also after one of `@?+*!`. Anything else, and a
 * bracket left open, is plain text.
 */
export function parseGlob(glob: string, depth = 0): GlobPart[] {
  const parts: GlobPart[] = [];
  for (let at = 0; at < glob.length; ) {
    PART.lastIndex = at;
    const [token = ''] = PART.exec(glob) ?? [];
    const group = depth < MAX_DEPTH ? readGroup(glob, at, token, depth) : undefined;
    parts.push(...(group?.parts ?? readToken(token)));
    at += group?.length ?? token.length;
  }
  return parts;
}

function readFolders(token: string): GlobPart[] {
  const folders: GlobPart = { kind: 'folders', source: '**/' };
  return token.endsWith('/') ? [folders] : [folders, STAR];
}

function readToken(token: string): GlobPart[] {
  if (token.startsWith('**')) return readFolders(token);
  if (token === '*') return [STAR];
  if (token === '?') return [{ kind: 'any-of', source: token, accepts: () => true }];
  if (token === '?(' || token === '*(') return [...readToken(token.charAt(0)), ...asText('(')];
  if (token.startsWith('\\')) return asText(token.slice(1) || token);
  if (!token.startsWith('[') || token.length === 1) return asText(token);
  // Brackets name a real folder (`app/[id]/`) far more often than one of some characters, so they are read as both.
  return [{ kind: 'choice', source: token, options: [asText(token), [readClass(token)]] }];
}

function asText(text: string): GlobPart[] {
  return Array.from(text, (source) => ({ kind: 'character', source }));
}

function readClass(source: string): GlobPart {
  const inside = source.slice(1, -1).replace(CLASS_NAME, (written, name) => NAMED_CLASSES.get(name) ?? written);
  const ranges = Array.from(inside.replace(NEGATED, '').matchAll(CLASS_MEMBER), ([one, from = one, to = one]) => ({
    from,
    to,
  }));
  const isNegated = NEGATED.test(inside);
  const accepts = (character: string) =>
    ranges.some(({ from, to }) => from <= character && character <= to) !== isNegated;
  return { kind: 'any-of', source, accepts };
}

/** With one option only, as in `app/(auth)/`, brackets are text. */
function readGroup(glob: string, at: number, token: string, depth: number) {
  if (token !== '{' && (!token.endsWith('(') || token.startsWith('\\'))) return undefined;
  const written = splitOptions(glob, at + token.length, token === '{' ? '{,}' : '(|)');
  if (!written) return undefined;
  const length = token.length + written.join().length + 1;
  const source = glob.slice(at, at + length);
  const range = token === '{' && written.length === 1 && RANGE.exec(written.join());
  if (range) return { length, parts: [readClass(`[${range[1]}-${range[2]}]`)] };
  if (written.length === 1 && token.length === 1) return undefined;
  const options = written.map((option) => parseGlob(option, depth + 1));
  const kind = token === '+(' || token === '*(' ? 'one-or-more' : 'choice';
  const group: GlobPart = { kind, source, options: token === '?(' || token === '*(' ? [...options, []] : options };
  return { length, parts: token === '!(' ? [exclude(group, glob.slice(at + length), depth), STAR] : [group] };
}

/**
 * As in picomatch, `!(a)` is a star that does not start with `a`. At the end of a glob it only rules out the name `a`,
 * and in `!(*.test).ts` the extension counts as a part of what is ruled out.
 */
function exclude(group: GlobPart, rest: string, depth: number): Exclusion {
  const extension = group.source.includes('*') && EXTENSION.test(rest) ? rest : '';
  const isWholeName = rest === '';
  const source = `${group.source}${isWholeName ? '/' : extension}`;
  return { kind: 'not-before', source, parts: [group, ...parseGlob(extension, depth + 1)], isWholeName };
}

function splitOptions(glob: string, from: number, [open, separator, close]: string): string[] | undefined {
  const options: string[] = [];
  let [start, nesting] = [from, 0];
  for (let at = from; at < glob.length; at += 1) {
    const character = glob[at];
    if (nesting === 0 && character === close) return [...options, glob.slice(start, at)];
    if (character === '\\') at += 1;
    if (character === open) nesting += 1;
    if (character === close) nesting -= 1;
    if (nesting > 0 || character !== separator) continue;
    options.push(glob.slice(start, at));
    start = at + 1;
  }
  return undefined;
}
