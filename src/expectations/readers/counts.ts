import type { Claim } from '../claim.js';
import { leewayOf, type Phrase, rangeOf } from './phrase.js';
import { quotedText } from './text.js';

/** A number alone is more likely what the command prints: `at least 6` and `0건` are counts. */
export function readBareCount(phrase: Phrase): Claim[] | undefined {
  const isCount = ['atLeast', 'moreThan', 'atMost', 'orMore', 'counter'].some(phrase.has);
  return isCount ? [{ kind: 'test-count', tally: 'passed', range: rangeOf(phrase), bare: true }] : undefined;
}

export function readMatchCount(phrase: Phrase): Claim[] {
  return [{ kind: 'matches', range: rangeOf(phrase), ...(phrase.has('lines') && { lines: true }) }];
}

/** `200-220 lines`. With "about", a count outside the range is for a reader. */
export function readLineRange(phrase: Phrase): Claim[] {
  const [min = 0, max = 0] = phrase.numbers;
  return [{ kind: 'matches', range: { min, max }, lines: true }, ...leewayOf(phrase)];
}

/** `three "OK" lines`. */
export function readEqualLines(phrase: Phrase): Claim[] | undefined {
  const each = quotedText('every-line')(phrase);
  return each && [...each, { kind: 'matches', range: rangeOf(phrase), lines: true }];
}
