import { isPathLike } from './path-like.js';
import { EXCEPTION, NEGATION, prohibitionsFor } from './prohibitions.js';

/**
 * The files, folders and globs that a Do not list forbids: each is an item by itself, or the object of an edit verb.
 * In doubt a path is left out, since a wrong block costs more than a missed one.
 * With `removals: false`, so is a path that may be edited but not deleted or moved.
 */
export function forbiddenPaths(doNot: string[], { removals = true } = {}): string[] {
  return [...new Set(doNot.flatMap((item) => forbiddenBy(item, removals)))];
}

const BOLD = /(?<![\w/*])\*\*([^\s*/][^*]*)\*\*/g;
const NESTED_BULLET = /\n *[-*+•] /g;
const SPACES = /\s+/g;
const QUOTE = /["“”「」『』⟦⟧]/g;
/** Inline code, or a run of the characters that an unquoted path is made of. */
const WORD = /`([^`]+)`|(?:[\w.*@~/[\]-]|(?<=\/)\(\w+\))+/g;
const FULL_STOP = /\.$/;
const REMARK = / ?[(（][^()（）]*[)）]/g;
const SENTENCE_END = /[.!;](?: |$)|[。；！]| [–-] |—/;
const NAME_NUMBER = /\d+/g;

function forbiddenBy(item: string, removals: boolean): string[] {
  const { text, paths } = numberNames(item);
  if (paths.length === 0 || EXCEPTION.test(text)) return [];
  return text
    .replace(REMARK, '')
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter((sentence, index) => index === 0 || NEGATION.test(sentence))
    .flatMap((sentence) => findObjects(sentence, removals))
    .flatMap((names) => names.match(NAME_NUMBER) ?? [])
    .flatMap((number) => paths[Number(number)] ?? []);
}

function findObjects(sentence: string, removals: boolean): string[] {
  return prohibitionsFor(sentence)
    .filter(({ removal }) => removals || !removal)
    .flatMap(({ shape }) => Array.from(sentence.matchAll(shape), ([, names = '']) => names));
}

/** Code that is no path gets a number too, so that it does not break the list that it is in. */
function numberNames(item: string): { text: string; paths: (string | null)[] } {
  const paths: (string | null)[] = [];
  const line = item.replace(BOLD, '$1').replace(NESTED_BULLET, ', ').replace(SPACES, ' ').replace(QUOTE, '');
  const text = line.replace(WORD, (word, code: string | undefined) => {
    const name = code ?? word.replace(FULL_STOP, '');
    const isPath = isPathLike(name, code !== undefined);
    if (!isPath && code === undefined) return word;
    paths.push(isPath ? toPattern(name) : null);
    return `⟦${paths.length - 1}⟧${code === undefined ? word.slice(name.length) : ''}`;
  });
  return { text: text.toLowerCase(), paths };
}

/** `*.snap` means such files in any folder. */
function toPattern(path: string): string {
  return path.startsWith('*.') && !path.includes('/') ? `**/${path}` : path;
}
