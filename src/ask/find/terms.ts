/** How often a text holds each term. */
export type Counts = Map<string, number>;

interface Tally {
  term: string;
  uses: number;
}

const NAME = /[\w\u00c0-\uffff]+/g;
/** By character code. All later characters are. */
const IS_IN_NAME = Array.from({ length: 0xc0 }, (_, code) => String.fromCharCode(code).search(NAME) === 0);
const FNV_PRIME = 0x01000193;
/** `parseHTTPHeader2` has four words. */
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}\p{M}]+|\d+/gu;
/** Chinese and Japanese put no spaces between words, and Korean joins particles to them. */
const WITHOUT_CASE = /^[\p{Lo}\p{Lm}]/u;
/** Taken off in this order, so that `validates`, `validated`, `validator` and `validation` become one term. */
const ENDINGS = [
  /(?<=...)(?:ies|ied|y)$|(?<=..[^s])s$/,
  /(?<=...)(?:ation|ion|ing|ed|er|or)$/,
  /(?<=...)(?:ate|at|e)$/,
  /(?<=..(.))\1$/,
];
/** Comments are full of these, and code is not, so they would seem rare. */
const STOP_WORDS = new Set(
  `an the and or but if of to in on at by for from with as is are was were be been it its this that these those we you
  not no so do does did can could should would will have has had when which what there then than also only now`.split(
    /\s+/,
  ),
);
/** Stands before a whole name of several words, which is a term beside its words. */
const WHOLE = '=';
/** A longer run of letters is encoded data. */
const MAX_NAME_LENGTH = 100;

/** The terms of a text, with repeats: the stem of each word, and each name of several words as a whole. */
export function termsOf(text: string): string[] {
  return (text.match(NAME) ?? []).flatMap(termsOfName);
}

export function isWholeName(term: string): boolean {
  return term.startsWith(WHOLE);
}

/** Counts only the `wanted` terms. A project repeats its names, so each is taken apart once, and then costs one look-up. */
export function counterOf(wanted: Iterable<string>): (text: string) => Counts {
  const tallies = new Map(Array.from(wanted, (term) => [term, { term, uses: 0 }]));
  const known = new Map<number, Tally[]>();
  const learn = (hash: number, name: string) => {
    const found = termsOfName(name)
      .map((term) => tallies.get(term))
      .filter((tally) => tally !== undefined);
    known.set(hash, found);
    return found;
  };
  return (text) => {
    const used: Tally[] = [];
    forEachName(text, (hash, start, end) => {
      const found = known.get(hash) ?? learn(hash, text.slice(start, end));
      for (const tally of found) if (tally.uses++ === 0) used.push(tally);
    });
    const counts: Counts = new Map(used.map(({ term, uses }) => [term, uses]));
    for (const tally of used) tally.uses = 0;
    return counts;
  };
}

/**
 * Visits each name by its hash, since making a string of each would cost most of the search. Two names seldom share
 * one, and then a score is a little off.
 */
function forEachName(text: string, visit: (hash: number, start: number, end: number) => void): void {
  let [hash, start] = [0, 0];
  for (let at = 0; at <= text.length; at += 1) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (IS_IN_NAME[code] ?? true) {
      hash = Math.imul(hash ^ code, FNV_PRIME);
      continue;
    }
    if (at > start) visit(hash, start, at);
    hash = 0;
    start = at + 1;
  }
}

function termsOfName(name: string): string[] {
  if (name.length > MAX_NAME_LENGTH) return [];
  const words = (name.match(WORD) ?? []).map((word) => word.toLowerCase());
  const terms = words.length > 1 ? [WHOLE + words.join('')] : [];
  for (const word of words) if (word.length > 1 && !STOP_WORDS.has(word)) terms.push(...termsOfWord(word));
  return terms;
}

function termsOfWord(word: string): string[] {
  if (WITHOUT_CASE.test(word)) return Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2));
  return [ENDINGS.reduce((stem, ending) => stem.replace(ending, ''), word)];
}
