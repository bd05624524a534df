import type { Claim } from '../claim.js';
import { scan } from '../grammar/scan.js';
import { leewayOf, namesOf, type Phrase, rangeOf } from './phrase.js';
import { quotedText } from './text.js';

const COMPARISONS = [
  'atLeast',
  'moreThan',
  'atMost',
  'lessThan',
  'orMore',
  'orFewer',
  'span',
  'exactly',
  'counter',
  'theCount',
];
/** More copies of a word than anyone counts by eye. */
const MAX_REPEATS = 100;

/** A number alone is more likely what the command prints: `at least 6` and `0건` are counts. */
export function readBareCount(phrase: Phrase): Claim[] | undefined {
  const range = rangeOf(phrase);
  const isCompared = COMPARISONS.some(phrase.has);
  // `PASS (all 5)`.
  if (!isCompared && range.min > 0 && scan(phrase.all('eachFile')[0] ?? '').is('restatesResult'))
    return [{ kind: 'test-count', tally: 'total', range, loose: true }];
  if (phrase.has('inEach') || phrase.has('eachFile'))
    return [{ kind: 'matches', range, each: true }, ...leewayOf(phrase)];
  if (!isCompared) return undefined;
  return [{ kind: 'test-count', tally: 'passed', range, bare: true }, ...leewayOf(phrase)];
}

/** Without a number, it is "a match". With "about", a count outside the range is for a reader. */
export function readMatchCount(phrase: Phrase): Claim[] {
  const { has } = phrase;
  const [place] = namesOf(phrase);
  const matches: Claim = {
    kind: 'matches',
    range: has('number') ? rangeOf(phrase) : { min: 1, max: Infinity },
    ...(has('lines') && { lines: true }),
    ...(has('occurrences') && has('number') && { occurrences: true }),
    ...((has('inEach') || has('eachFile')) && { each: true }),
    ...(place && { place }),
  };
  return [matches, ...leewayOf(phrase)];
}

/** `three "OK" lines`. */
export function readEqualLines(phrase: Phrase): Claim[] | undefined {
  const each = quotedText('every-line')(phrase);
  return each && [...each, { kind: 'matches', range: rangeOf(phrase), lines: true }];
}

/** `prints "true" three times`, on one line or on three. */
export function readRepeats({ literals: [literal], numbers: [count = 0] }: Phrase): Claim[] | undefined {
  if (literal?.kind !== 'text' || count === 0 || count > MAX_REPEATS) return undefined;
  const copies = Array.from({ length: count }, () => literal.value);
  const output = (between: string): Claim[] => [
    { kind: 'text', where: 'all', text: copies.join(between), stream: 'stdout' },
  ];
  return [{ kind: 'any', options: [output('\n'), output(' ')], text: copies.join(' ') }];
}
