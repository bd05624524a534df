import { isLockfile, LOCKFILES } from '../../text/paths/lockfiles.js';
import { isExtension, isPathLike } from './path-like.js';
import { findProhibitions, makesException, saysNo } from './prohibitions.js';
import { ROLE, spellRoles } from './roles.js';

/**
 * The files, folders and globs that a Do not list forbids: each is an item by itself, or the object of an edit verb.
 * In doubt a path is left out, since a wrong block costs more than a missed one.
 * With `removals: false`, so is a path that may be edited but not deleted or moved.
 */
export function forbiddenPaths(doNot: string[], { removals = true } = {}): string[] {
  return [...new Set(doNot.flatMap((item) => forbiddenBy(item, removals)))];
}

/** An item with a number in place of its first name, and so on, and the patterns that each name stands for. */
interface Numbered {
  text: string;
  paths: string[][];
}

const BOLD = /(?<![\w/*])\*\*([^\s*/][^*]*)\*\*/g;
const NESTED_BULLET = /\n *[-*+•] /g;
const SPACES = /\s+/g;
const QUOTE = /["“”「」『』⟦⟧]/g;
/** Inline code, or a run of the characters that an unquoted path is made of. */
const WORD = /`([^`]+)`|(?:[\w.*@~/[\]-]|(?<=\/)\(\w+\))+/g;
const FULL_STOP = /\.$/;
const SENTENCE_END = /[.!;](?: |$)|[；！]| [–-] |—/g;
/** `a.ts:10` is a part of a file. */
const BEFORE_LINE_OR_SYMBOL = /(?<=⟧):(?=\w)/g;
const ANY_FOLDER = '**/';

// These read an item in the letters of `ROLE`.
const { place, contents, inside, lockfile, and, or } = ROLE;
const REMARK = /\([^()]*\)/g;
/** In "the generated files (`a`)" the brackets say which files. In "the public API (`a`)" they only say where. */
const FILES_NAMED_IN_BRACKETS = new RegExp(
  String.raw`[${place}${contents}${lockfile}]\((#\d+(?:[,${and}${or}]{1,2}#\d+)*)\)`,
  'g',
);
const KIND_IN_FOLDER = new RegExp(String.raw`#(\d+)${place}${inside}#(\d+)`, 'g');
const UNNAMED_LOCKFILES = new RegExp(String.raw`(?<!\d)${lockfile}(?![:,]?\(?#)`, 'g');

function forbiddenBy(item: string, removals: boolean): string[] {
  const { text, paths } = numberNames(item);
  const readings = spellRoles(text.replace(SENTENCE_END, '。').replace(BEFORE_LINE_OR_SYMBOL, ' '));
  if (readings.some(makesException)) return [];
  return readings.flatMap((roles) => forbiddenIn(numberKinds({ text: roles, paths }), removals));
}

function forbiddenIn({ text, paths }: Numbered, removals: boolean): string[] {
  return text
    .replace(FILES_NAMED_IN_BRACKETS, '$1')
    .replace(REMARK, '')
    .split('.')
    .filter((sentence, index) => index === 0 || saysNo(sentence))
    .flatMap(findProhibitions)
    .flatMap(({ numbers, isRemoval }) => {
      const named = numbers.flatMap((number) => paths[number] ?? []);
      // Who says not to delete a lockfile still expects an install to change it.
      return isRemoval ? named.filter((path) => removals && !isLockfile(path)) : named;
    });
}

/** Code that is no path gets a number too, so that it does not break the list that it is in. */
function numberNames(item: string): Numbered {
  const paths: string[][] = [];
  const line = item
    .replace(BOLD, '$1')
    .replace(NESTED_BULLET, ', ')
    .replace(SPACES, ' ')
    .replace(QUOTE, '')
    .replaceAll('’', "'");
  const text = line.replace(WORD, (word, code: string | undefined) => {
    const name = code ?? word.replace(FULL_STOP, '');
    const isPath = isPathLike(name, code !== undefined);
    if (!isPath && code === undefined) return word;
    paths.push(isPath ? [toPattern(name)] : []);
    return `⟦${paths.length - 1}⟧${code === undefined ? word.slice(name.length) : ''}`;
  });
  return { text, paths };
}

/** Gives a number to the files that are named by their kind: "the lockfile", and "`.py` files under `src/`". */
function numberKinds({ text, paths: given }: Numbered): Numbered {
  const paths = [...given];
  const number = (patterns: string[]) => `#${paths.push(patterns) - 1}`;
  const joinKindAndFolder = (written: string, kindAt: string, folderAt: string) => {
    const [[kind] = [], [folder] = []] = [paths[Number(kindAt)], paths[Number(folderAt)]];
    if (!kind?.startsWith(ANY_FOLDER) || !folder) return written;
    return number([`${folder}${folder.endsWith('/') ? '' : '/'}${kind}`]);
  };
  const numbered = text.replace(KIND_IN_FOLDER, joinKindAndFolder).replace(UNNAMED_LOCKFILES, () => number(LOCKFILES));
  return { text: numbered, paths };
}

/** `*.snap`, `*_test.go` and `.snap` mean such files in any folder. */
function toPattern(path: string): string {
  const glob = isExtension(path) ? `*${path}` : path;
  return glob.startsWith('*') && !glob.includes('/') ? ANY_FOLDER + glob : glob;
}
