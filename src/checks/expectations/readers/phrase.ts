import type { Claim, Range, Stream } from '../claim.js';
import type { Filled } from '../grammar/scan.js';
import type { Literal } from '../literals.js';

/** A clause that fits a template, with the literals in its slots. */
export type Phrase = Filled & { literals: Literal[] };

/** `undefined`: these words are not that phrase after all. */
export type Reader = (phrase: Phrase) => Claim[] | undefined;

export function rangeOf({ has, numbers: [value = 0, upTo = 0] }: Phrase): Range {
  if (has('span')) return { min: value, max: upTo };
  if (has('lessThan')) return { min: 0, max: value - 1 };
  if (has('atLeast') || has('orMore')) return { min: value, max: Infinity };
  if (has('moreThan')) return { min: value + 1, max: Infinity };
  return { min: has('atMost') || has('orFewer') ? 0 : value, max: value };
}

export function streamOf({ all }: Phrase): Stream {
  const name = all('stream')[0]?.toLowerCase();
  return name === 'stdout' || name === 'stderr' ? name : 'either';
}

export function leewayOf({ all }: Phrase): Claim[] {
  return [...all('about'), ...all('orSimilar')].map((text) => ({ kind: 'leeway', text }));
}

/** What is named in backticks, or looks like code without them. */
export function namesOf({ literals, all }: Phrase): string[] {
  return [...literals.map(({ value }) => value), ...all('codeName')];
}
