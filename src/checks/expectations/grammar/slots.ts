import { isPlaceholder } from '../literals.js';
import type { Token } from './tokens.js';

/** What a slot may ask about the text. Places are counted in tokens. */
export type Surroundings = {
  tokens: Token[];
  /** As the author wrote it. */
  written: (at: number) => string;
  numberAt: (at: number) => number | undefined;
  opens: (list: string, at: number) => boolean;
};

/** Every place where the slot can end, if it starts at `at`. */
type Slot = (at: number, text: Surroundings) => number[];

const ERROR_NAME = /^(?:[\w.]+(?:Error|Exception)|E[A-Z]{4,}|ERR_[A-Z_]+|[A-Z]+\d{4})$/;
const CODE_NAME = /^[\w./-]*(?:[a-z][A-Z]|\w_\w|\w\w\.[a-z]{2}|^_\w)[\w./-]*$/;
const DURATION = /^\d[\d.x]*m?s$/;
const DECIMAL = /^\d[\d.]*$/;
const PLAIN_WORD = /^[\wа-яß-]+$/;
const LATIN_WORD = /^[a-z]/;
const MAX_TOPIC_WORDS = 3;
const MAX_FEW_WORDS = 4;

/** The slots that no list of words can fill. */
export const TYPED_SLOTS = new Map<string, Slot>([
  ['number', one((at, { numberAt }) => numberAt(at) !== undefined)],
  ['positive', one((at, { numberAt }) => Boolean(numberAt(at)))],
  ['decimal', one((at, { written }) => DECIMAL.test(written(at)))],
  ['duration', one((at, { written }) => DURATION.test(written(at)))],
  ['literal', one((at, { written }) => isPlaceholder(written(at)))],
  // Only its capitals tell ENOENT from "error".
  ['errorName', one((at, { written }) => ERROR_NAME.test(written(at)))],
  ['codeName', readCodeName],
  ['topic', several(isTopicWord, MAX_TOPIC_WORDS)],
  ['fewWords', several((at, { tokens }) => PLAIN_WORD.test(tokens[at]?.word ?? ''), MAX_FEW_WORDS)],
  ['anything', several((at, { tokens }) => at < tokens.length, Infinity)],
  ['word', readUpToSpace],
  ['end', (at, { tokens }) => (at === tokens.length ? [at] : [])],
]);

/** `parseId`, `parse_id` and `parse.ts` are code even without backticks. */
export function isCodeName(word: string): boolean {
  return CODE_NAME.test(word);
}

type Test = (at: number, text: Surroundings) => boolean;

function one(fits: Test): Slot {
  return several(fits, 1);
}

function several(fits: Test, most: number): Slot {
  return (at, text) => {
    const ends: number[] = [];
    while (ends.length < most && fits(at + ends.length, text)) ends.push(at + ends.length + 1);
    return ends;
  };
}

function isTopicWord(at: number, { tokens, opens, numberAt }: Surroundings): boolean {
  return LATIN_WORD.test(tokens[at]?.word ?? '') && numberAt(at) === undefined && !opens('qualifier', at);
}

function readUpToSpace(at: number, { tokens }: Surroundings): number[] {
  if (at >= tokens.length || tokens[at]?.word === ':') return [];
  let end = at + 1;
  while (end < tokens.length && tokens[end]?.start === tokens[end - 1]?.end) end += 1;
  return tokens.slice(at, end).some(({ word }) => isPlaceholder(word)) ? [] : [end];
}

/** A path is several tokens. */
function readCodeName(at: number, { tokens, written }: Surroundings): number[] {
  let end = at + 1;
  while (tokens[end]?.word === '/' && tokens[end + 1]?.start === tokens[end]?.end) end += 2;
  return isCodeName(written(end - 1)) ? [end] : [];
}
