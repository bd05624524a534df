/** One part of a glob. `source` is how it is written, so equal parts of two globs can be told. */
export type GlobPart =
  | { kind: 'character'; source: string }
  | { kind: 'any-of'; source: string; accepts: (character: string) => boolean }
  | { kind: 'star' | 'folders'; source: string }
  | { kind: 'choice'; source: string; options: GlobPart[][] };

/** Brackets inside brackets are read as plain text from this depth on. */
const MAX_DEPTH = 4;
const PART = /(?<=^|\/)\*\*(?:\/|$)|\*+|\\.|\[[^[\]/]+\]|[@?]?\(|./suy;
const CLASS_MEMBER = /(.)-(.)|./gsu;
const NEGATED = /^[!^]/;
const RANGE = /^(\w)\.\.(\w)$/;

/** Reads `*`, `**`, `?`, `[a-z]`, `{a,b}`, `{1..3}` and `(a|b)`. Anything else, and a bracket left open, is plain text. */
export function parseGlob(glob: string, depth = 0): GlobPart[] {
  const parts: GlobPart[] = [];
  for (let at = 0; at < glob.length; ) {
    PART.lastIndex = at;
    const [token = ''] = PART.exec(glob) ?? [];
    const choice = depth < MAX_DEPTH ? readChoice(glob, at, token, depth) : undefined;
    const isFolders = token === '**/' || (token === '**' && at + 2 === glob.length && startsSegment(glob, at));
    if (choice) parts.push(choice);
    else parts.push(...(isFolders ? readFolders(token) : readToken(token)));
    at += (choice?.source ?? token).length;
  }
  return parts;
}

function startsSegment(glob: string, at: number): boolean {
  return at === 0 || glob[at - 1] === '/';
}

function readFolders(token: string): GlobPart[] {
  const folders: GlobPart = { kind: 'folders', source: '**/' };
  return token.endsWith('/') ? [folders] : [folders, { kind: 'star', source: '*' }];
}

function readToken(token: string): GlobPart[] {
  if (token.startsWith('*')) return [{ kind: 'star', source: '*' }];
  if (token === '?') return [{ kind: 'any-of', source: token, accepts: () => true }];
  if (token === '?(') return [...readToken('?'), ...asText('(')];
  if (token.startsWith('\\')) return asText(token.slice(1) || token);
  if (!token.startsWith('[') || token.length === 1) return asText(token);
  // Brackets name a real folder (`app/[id]/`) far more often than one of some characters, so they are read as both.
  return [{ kind: 'choice', source: token, options: [asText(token), [readClass(token)]] }];
}

function asText(text: string): GlobPart[] {
  return Array.from(text, (source) => ({ kind: 'character', source }));
}

function readClass(source: string): GlobPart {
  const inside = source.slice(1, -1);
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
function readChoice(glob: string, at: number, token: string, depth: number): GlobPart | undefined {
  if (token !== '{' && !token.endsWith('(')) return undefined;
  const written = splitOptions(glob, at + token.length, token === '{' ? '{,}' : '(|)');
  if (!written) return undefined;
  const source = glob.slice(at, at + token.length + written.join().length + 1);
  const range = token === '{' && written.length === 1 && RANGE.exec(written.join());
  if (range) return { kind: 'choice', source, options: [[readClass(`[${range[1]}-${range[2]}]`)]] };
  if (written.length === 1 && token.length === 1) return undefined;
  const options = written.map((option) => parseGlob(option, depth + 1));
  return { kind: 'choice', source, options: token === '?(' ? [...options, []] : options };
}

function splitOptions(glob: string, from: number, [open, separator, close]: string): string[] | undefined {
  const options: string[] = [];
  let [start, nesting] = [from, 0];
  for (let at = from; at < glob.length; at += 1) {
    const character = glob[at];
    if (nesting === 0 && character === close) return [...options, glob.slice(start, at)];
    if (character === open) nesting += 1;
    if (character === close) nesting -= 1;
    if (nesting > 0 || character !== separator) continue;
    options.push(glob.slice(start, at));
    start = at + 1;
  }
  return undefined;
}
