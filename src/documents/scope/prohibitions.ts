import { ROLE } from './roles.js';

const { not, edit, remove, and, or, filler, place, except, only } = ROLE;
const { contents, inside, preposition, lockfile, keep, unchanged, closing } = ROLE;

const NAME = String.raw`#\d+(?!\d)`;
const ANY_WORD = '[a-z]';
const AND = `(?:,?[${and}${or}]|[,/])`;
const NOUN = `[${place}${contents}${lockfile}]`;
const DESCRIPTION = `[${filler}${place}${contents}${lockfile}]{0,5}`;
const AFTER_NAME = `[${place}${lockfile}]{0,6}`;
/** "The root `a.json` file", "any test in `test/`". */
const OBJECT = `${DESCRIPTION}(?:(?<=${NOUN})(?:${inside}${DESCRIPTION}|[:,]{1,2}))?${NAME}${AFTER_NAME}`;
/** A comma starts the next prohibition only in a list that goes on to an "or". */
const IN_OR_LIST = `(?=.{0,60}${or})`;
/** Objects that are no path, such as "the schema". */
const OTHERS = `(?:${IN_OR_LIST}${filler}?(?:(?![${inside}${preposition}${or}])${ANY_WORD})?${ANY_WORD}(?:,?${or}|,)){0,4}`;
/** The list must be read to its end, since what follows its last path may narrow them all. */
const listOf = (others = '') => `${others}${OBJECT}(?:${AND}${others}${OBJECT})*(?!${AFTER_NAME}${AND}#)`;
const VERB_START = `(?:^(?:${not}:?)?|${or}|,${IN_OR_LIST})`;
const MORE_VERBS = `(?:(?:,?${or}|[,/])${ANY_WORD}){0,4}`;
/** Any other word could narrow the object: "`package.json` scripts", "`dist/` by hand". */
const OBJECT_END = `(?=$|[,:${and}${or}${closing}])`;

/** The sentences that forbid whole paths, in the letters of `ROLE`. Each holds the verb, if any, and the paths. */
const SHAPES = [
  // "Edit `a` or `b`."
  `${VERB_START}(?<verb>[${edit}${remove}])${MORE_VERBS}${not}?:?,?${listOf(OTHERS)}${OBJECT_END}`,
  // "`a`", "Leave `a` alone", and the languages that end in the verb.
  `^(?:${keep}(?=.*${unchanged}$))?${listOf()}(?:${unchanged}?$|${not}?(?<verb>[${edit}${remove}])(?:${or}${ANY_WORD}{1,2})?${filler}?(?:${not}|$))`,
].map((source) => new RegExp(source, 'g'));

const NAME_NUMBER = /\d+/g;
const SAYS_NO = new RegExp(`^${not}|[${edit}${remove}]${filler}?${not}|#\\d+${AFTER_NAME}${not}${edit}`);
const EXCEPTION = new RegExp(`${except}|${only}(?!${ANY_WORD}{0,4}#)`);

/** The numbers of the names that a sentence forbids. With `isRemoval`, it only forbids deleting or moving them. */
export function findProhibitions(sentence: string): { numbers: number[]; isRemoval: boolean }[] {
  if (!sentence.includes('#')) return [];
  return SHAPES.flatMap((shape) => [...sentence.matchAll(shape)]).flatMap(({ 0: said, groups }) => {
    const isRemoval = groups?.verb === remove;
    // Who says not to delete the files in a folder expects them to change.
    if (isRemoval && said.includes(inside)) return [];
    return { numbers: (said.match(NAME_NUMBER) ?? []).map(Number), isRemoval };
  });
}

/** A sentence after an item's first may be advice ("…; edit `src/a.ts`"), unless it says no itself. */
export function saysNo(sentence: string): boolean {
  return SAYS_NO.test(sentence);
}

/** Whether some edit of the item's paths is allowed. */
export function makesException(item: string): boolean {
  return EXCEPTION.test(item);
}
