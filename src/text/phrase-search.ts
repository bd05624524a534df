/** A phrase that stands at `text.slice(start, end)`. */
export interface Found {
  start: number;
  end: number;
}

export interface PhraseSearch {
  find(text: string): Found[];
  has(text: string): boolean;
  /** The phrase that the text starts with, if any. */
  opening(text: string): Found | undefined;
  /** The phrase that the text ends with, if any. */
  closing(text: string): Found | undefined;
}

/** A letter or digit of the scripts that put spaces between words. Chinese, Japanese and Korean words have no edges. */
const WORD_CHARACTER = '[a-z\\dß-ɏа-яё]';
const EDGE = `(?:(?<!${WORD_CHARACTER})|(?!${WORD_CHARACTER}))`;
const SYNTAX: Record<string, string> = {
  ' … ': '[^.,;。，]{1,60}?',
  '*': `${WORD_CHARACTER}{0,20}`,
  '(': '(?:',
  "'": "['’]",
  ' ': '[\\s*_`]{1,6}',
  '.': '\\.',
};
const SYNTAX_MARK = / … |[*(' .]/g;
const HANGUL = /[가-힣]/;
const MARKS_BEFORE = /^[^\p{L}\p{N}\0]*/u;
const ONLY_MARKS = /^[^\p{L}\p{N}\0]*$/u;

/** The entries of a list that is separated by commas. */
export function splitList(list: string): string[] {
  return list === '' ? [] : list.split(/,\s+/);
}

/**
 * Makes a search for whole phrases, in any letter case and through emphasis. In a phrase, `*` is any ending of a word,
 * `…` is a few words of the same clause, and `(a|b)` is either. Nothing is compiled until it is first used.
 */
export function createPhraseSearch(phrases: string[]): PhraseSearch {
  let compiled: RegExp | undefined;
  const pattern = () => {
    compiled ??= new RegExp(toSource(phrases), 'gi');
    return compiled;
  };
  const has = (text: string) => text.search(pattern()) >= 0;
  // `matchAll` copies the expression, which costs more than a search of one line.
  const find = (text: string) => {
    const found: Found[] = [];
    for (let match = pattern().exec(text); match; match = pattern().exec(text))
      found.push({ start: match.index, end: match.index + match[0].length });
    return found;
  };
  return {
    has,
    find,
    opening(text) {
      const [first] = find(text);
      return first && first.start <= (MARKS_BEFORE.exec(text)?.[0].length ?? 0) ? first : undefined;
    },
    closing(text) {
      const last = find(text).at(-1);
      return last && ONLY_MARKS.test(text.slice(last.end)) ? last : undefined;
    },
  };
}

function toSource(phrases: string[]): string {
  if (phrases.length === 0) return '(?!)';
  const longestFirst = phrases.toSorted((a, b) => b.length - a.length);
  return `${EDGE}(?:${longestFirst.map(compilePhrase).join('|')})${EDGE}`;
}

function compilePhrase(phrase: string): string {
  const isKorean = HANGUL.test(phrase);
  return phrase.replace(SYNTAX_MARK, (mark) => {
    // Korean is written with and without its spaces.
    if (mark === ' ' && isKorean) return ' ?';
    return mark === ' … ' ? `${EDGE}${SYNTAX[mark]}${EDGE}` : (SYNTAX[mark] ?? mark);
  });
}
