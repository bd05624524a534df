import type { Meaning, Signal } from '../../../text/languages/entries/results.js';
import { createMatcher, type Match, type Matcher } from './matcher.js';
import { type Token, tokenize } from './tokens.js';

/** A text that is one template from end to end, and what stands in its slots. */
export type Filled = {
  text: string;
  has: (slot: string) => boolean;
  /** As written, for each time that the slot was filled. */
  all: (slot: string) => string[];
  /** The value of each `{number}`. */
  numbers: number[];
};

/** A text cut at some words. */
export type Cut = { before: string; words: string; after: string };

/** The questions that can be asked of a text. */
export type Scan = {
  fill: (list: Meaning | Signal) => Filled[];
  is: (list: Signal) => boolean;
  opensWith: (list: Signal) => boolean;
  /** Every place that has words of the list, from the left, and with as many of them as possible. */
  cuts: (list: Signal) => Cut[];
  mentions: (list: Signal) => boolean;
  /** The same text, less the words that add nothing to it. */
  withoutFillers: () => Scan;
  /** From its first word to its last. */
  text: string;
};

/** A short sentence is also its own clause, and the steps of a plan repeat their results. */
const recent = new Map<string, Scan>();
const MAX_RECENT = 32;

export function scan(text: string): Scan {
  let known = recent.get(text);
  if (!known) {
    if (recent.size >= MAX_RECENT) recent.clear();
    known = scanTokens(text, tokenize(text));
    recent.set(text, known);
  }
  return known;
}

function scanTokens(text: string, tokens: Token[]): Scan {
  const matcher = createMatcher(text, tokens);
  const slice = (from: number, to: number) => (from < to ? text.slice(tokens[from]?.start, tokens[to - 1]?.end) : '');
  const filled = ({ fillings }: Match): Filled => ({
    text: slice(0, tokens.length),
    has: (slot) => fillings.some(({ name }) => name === slot),
    all: (slot) => fillings.filter(({ name }) => name === slot).map(({ from, to }) => slice(from, to)),
    numbers: fillings.flatMap(({ name, from }) => (name === 'number' ? (matcher.numberAt(from) ?? []) : [])),
  });
  const cuts = (list: Signal): Cut[] => {
    const found: Cut[] = [];
    tokens.forEach(({ start }, at) => {
      if (!matcher.opens(list, at)) return;
      const words = slice(at, furthestEnd(matcher, list, at));
      found.push({ before: text.slice(0, start), words, after: text.slice(start + words.length) });
    });
    return found;
  };
  const self: Scan = {
    text: slice(0, tokens.length),
    fill: (list) => matcher.matchesWhole(list).map(filled),
    is: (list) => matcher.matchesWhole(list).length > 0,
    opensWith: (list) => matcher.opens(list, 0),
    cuts,
    mentions: (list) => tokens.some((_, at) => matcher.opens(list, at)),
    withoutFillers() {
      const kept = dropFillers(matcher);
      return kept.length === tokens.length ? self : scanTokens(text, kept);
    },
  };
  return self;
}

/** A text is never filler alone. */
function dropFillers(matcher: Matcher): Token[] {
  const { tokens } = matcher;
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const isFirst = kept.length === 0;
    if (!isFirst && furthestEnd(matcher, 'closingFiller', at) === tokens.length) break;
    const end = furthestEnd(matcher, isFirst ? 'openingFiller' : 'innerFiller', at);
    const isFiller = end > at && end < tokens.length;
    if (!isFiller) kept.push(...tokens.slice(at, at + 1));
    at = isFiller ? end : at + 1;
  }
  return kept;
}

function furthestEnd({ matchesAt }: Matcher, list: Signal, at: number): number {
  return matchesAt(list, at).reduce((furthest, { end }) => Math.max(furthest, end), at);
}
