import { isPlaceholder } from '../literals.js';

/** A word, a number or a sign. Korean, Japanese and Chinese go by single characters, so their spacing is free. */
export type Token = {
  word: string;
  /** What templates are indexed by: all numbers share one key, and so do all literals. */
  key: string;
  start: number;
  end: number;
};

export const ANY_NUMBER = '0';
export const ANY_LITERAL = '``';

const LETTERS = '[\\wÀ-ɏЀ-ӿ]';
const NUMBER = '\\d+(?:,\\d{3}(?!\\d))*(?:\\.\\d+)*\\w*';
const TOKEN = new RegExp(`${NUMBER}|${LETTERS}+(?:[-'.]${LETTERS}+)*|[<>!=]=|\\S`, 'g');
const ACCENTED = /[À-ɏёЁ]/g;

export function tokenize(text: string): Token[] {
  const folded = fold(text);
  let end = 0;
  return (folded.match(TOKEN) ?? []).map((word) => {
    const start = folded.indexOf(word, end);
    end = start + word.length;
    return { word, key: keyOf(word), start, end };
  });
}

export function keyOf(word: string): string {
  if (word >= '0' && word < ':') return ANY_NUMBER;
  return isPlaceholder(word) ? ANY_LITERAL : word;
}

/** The same words, without their places. */
export function wordsOf(text: string): string[] {
  return fold(text).match(TOKEN) ?? [];
}

/** People leave out accents as freely as capitals. Every character keeps its place. */
function fold(text: string): string {
  return text.replace(ACCENTED, (letter) => letter.normalize('NFD').charAt(0)).toLowerCase();
}
