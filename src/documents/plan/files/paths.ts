import { type Inline, spansOf } from '../../markdown/inline.js';

/** The paths in one part of a list, and whether it says nothing else. */
export interface Paths {
  paths: string[];
  isOnlyPaths: boolean;
  /** It stands where a path is due, and names none. */
  isVague?: boolean;
}

const LINE_NUMBERS = /(?::~?L?\d{1,6}(?:[-–:,] ?L?\d{1,6}){0,20}\+?|#L\d{1,6}(?:-L?\d{1,6})?)$/;
const EXTENSION = /\.[a-z][a-z\d]{0,9}$/;
const NOT_IN_A_PATH = /[\s=<>"'|:]|^@/;
const DRIVE = /^[a-z]:/i;
const WELL_KNOWN_FILE = /^(?:[A-Z][a-z]+file|LICENSE|README|\.[\w.-]+)$/;
const ASCII_RUN = /[\w./*~@[\]-]+/g;
const QUOTES = /^["'“「](.+)["'”」]$/;
const ESCAPE = /\\(?=[_*[\]])/g;
/** In a sentence, `client.fetch` is a member and not a file. */
const MEMBER =
  /^\w+\.(?!swift|scala|proto|astro|svelte|gradle|csproj|graphql|prisma|ipynb|razor|json|plist|cmake|properties)[a-z]{5,}$/i;
const FINAL_DOTS = /\.{1,3}$/;
const ABBREVIATION = /^(?:e\.g|i\.e|etc\.?)$/;
const WORD = /[\p{L}\p{N}]/u;
const NOT_ASCII = /[^ -~]/;
const MAX_PATH_LENGTH = 300;

/** The paths among the code spans of `part`, whose remarks are blanked too. */
export function readQuotedPaths(part: Inline, isList: boolean): Paths {
  const standsAlone = !WORD.test(part.blanked);
  const names = spansOf(part)
    .flatMap(({ value }) => value.trim().replace(LINE_NUMBERS, '').split(', '))
    .filter(Boolean);
  const paths = names.filter((name) =>
    standsAlone ? isList || looksLikePath(name.replaceAll(' ', '')) : looksLikePath(name) && !MEMBER.test(name),
  );
  return { paths, isOnlyPaths: standsAlone && paths.length === names.length };
}

/** The paths in text without backticks. In a list, a lone name is a path whatever it looks like. */
export function readBarePaths(text: string, isList: boolean): Paths {
  const words = text
    .split(/\s+/)
    .map((word) => unescapePath(word.replace(QUOTES, '$1')).replace(LINE_NUMBERS, ''))
    .filter((word) => WORD.test(word) || word.includes('*'));
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const isCutAtSpace =
    words.length > 1 && first.includes('/') && !EXTENSION.test(first) && !first.endsWith('/') && !last.includes('/');
  if (isList && isCutAtSpace && EXTENSION.test(last)) return { paths: [text], isOnlyPaths: true };
  // Korean and Chinese sentences run straight on from a path, so outside a list only ASCII is taken for one.
  const arePaths = NOT_ASCII.test(text)
    ? isList && words.every(looksLikePath)
    : words.every(looksLikePath) || (isList && words.length === 1 && !ABBREVIATION.test(first));
  if (arePaths) return { paths: words, isOnlyPaths: true };
  const mentioned = (text.match(ASCII_RUN) ?? []).map((run) => run.replace(FINAL_DOTS, ''));
  return {
    paths: mentioned.filter((run) => EXTENSION.test(run) && looksLikePath(run) && !ABBREVIATION.test(run)),
    isOnlyPaths: false,
  };
}

/** `src/\_\_init\_\_.py` is markdown for a path, where `src\_old.py` is a Windows path. */
function unescapePath(word: string): string {
  return word.includes('/') || word.includes('\\_\\_') ? word.replace(ESCAPE, '') : word;
}

export function looksLikePath(text: string): boolean {
  if (text.length > MAX_PATH_LENGTH || NOT_IN_A_PATH.test(text.replace(DRIVE, ''))) return false;
  return text.includes('/') || EXTENSION.test(text) || WELL_KNOWN_FILE.test(text);
}
