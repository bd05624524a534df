import { grammarFor } from './languages.js';
import { type Surroundings, TYPED_SLOTS } from './slots.js';
import type { Part } from './template.js';
import type { Token } from './tokens.js';

/** The tokens from `from` up to `to` filled the slot of this name. */
type Filling = { name: string; from: number; to: number };
export type Match = { end: number; fillings: Filling[] };

export type Matcher = Surroundings & {
  /** Every way in which a template of the list matches from this token on. */
  matchesAt: (list: string, at: number) => Match[];
  matchesWhole: (list: string) => Match[];
};

const DIGITS = /^[\d,]*\d$/;
/** From here on it is cheaper to rule a template out by the last word than to try it. */
const LONG_CLAUSE = 5;
const NO_MATCH: Match[] = [];
const NO_FILLINGS: Filling[] = [];

/** Each slot is matched once at each place, and each end is kept once, so no text can make it backtrack for long. */
export function createMatcher(text: string, tokens: Token[]): Matcher {
  const grammar = grammarFor(tokens);
  const known: Map<string, Match[]>[] = [];
  const matcher: Matcher = {
    tokens,
    matchesAt,
    matchesWhole,
    opens: (list, at) => matchesAt(list, at).length > 0,
    written: (at) => text.slice(tokens[at]?.start ?? 0, tokens[at]?.end ?? 0),
    numberAt(at) {
      const word = tokens[at]?.word ?? '';
      if (DIGITS.test(word)) return Number(word.replaceAll(',', ''));
      return grammar.numberOf(word);
    },
  };
  return matcher;

  function matchesWhole(list: string): Match[] {
    const templates = grammar.templatesAt(list, tokens[0]?.key ?? '');
    if (templates.length === 0) return NO_MATCH;
    const matches: Match[] = [];
    for (const template of templates) {
      if (tokens.length >= LONG_CLAUSE && !grammar.canEndIn(template, tokens.at(-1)?.key ?? '')) continue;
      for (const match of matchParts(template, [{ end: 0, fillings: NO_FILLINGS }]))
        if (match.end === tokens.length) matches.push(match);
    }
    return matches;
  }

  function matchesAt(list: string, at: number): Match[] {
    const typed = TYPED_SLOTS.get(list);
    if (typed) return typed(at, matcher).map((end) => ({ end, fillings: NO_FILLINGS }));
    const templates = grammar.templatesAt(list, tokens[at]?.key ?? '');
    if (templates.length === 0) return NO_MATCH;
    known[at] ??= new Map();
    let matches = known[at].get(list);
    if (!matches) {
      const start = [{ end: at, fillings: [] }];
      matches = [];
      for (const template of templates) matches.push(...matchParts(template, start));
      known[at].set(list, matches);
    }
    return matches;
  }

  function matchParts(parts: Part[], start: Match[]): Match[] {
    let matches = start;
    for (const part of parts) {
      const longer: Match[] = [];
      for (const match of matches) extend(match, part, longer);
      if (longer.length === 0) return NO_MATCH;
      matches = longer;
    }
    return matches;
  }

  function extend(match: Match, part: Part, into: Match[]): void {
    const { end: from, fillings } = match;
    if (part.kind === 'word') {
      if (part.anyOf.includes(tokens[from]?.word ?? '')) keep({ end: from + 1, fillings }, into);
    } else if (part.kind === 'choice') {
      for (const option of part.options) for (const longer of matchParts(option, [match])) keep(longer, into);
    } else {
      for (const { end, fillings: inner } of matchesAt(part.name, from))
        keep({ end, fillings: [...fillings, { name: part.name, from, to: end }, ...inner] }, into);
    }
  }
}

function keep(match: Match, matches: Match[]): void {
  if (!matches.some(({ end }) => end === match.end)) matches.push(match);
}
