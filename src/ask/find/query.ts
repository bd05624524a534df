import { MASK } from '../../workspace/secrets/secret-spans.js';
import { withoutForeignFrames } from './mentions.js';
import { isWholeName, termsOf } from './terms.js';

/** The terms to look for, each with its weight. */
export type Query = Map<string, number>;

const ADDRESS = /https?:\S+/g;
/** `name` in backticks, name( and a.name */
const WRITTEN_AS_CODE = /`[^`\n]{1,200}`|\b\w+\(|\b\w+(?:\.|::|#)\w+/g;

const FIRST_LINE_WEIGHT = 2;
const CODE_WEIGHT = 2;
const WHOLE_NAME_WEIGHT = 1.5;
/** A command prints much that is beside the point, and repeats it. */
const OUTPUT_WEIGHT = 0.5;

/** Weighs the terms of a goal, and of the output that was sent with it. */
export function queryOf(goal: string, output: string): Query {
  const text = withoutNoise(goal).trim();
  const inFirstLine = new Set(termsOf(text.split('\n', 1).join('')));
  const asCode = new Set(termsOf(text.match(WRITTEN_AS_CODE)?.join(' ') ?? ''));
  const uses = new Map<string, number>();
  for (const term of termsOf(text)) uses.set(term, (uses.get(term) ?? 0) + 1);

  const query: Query = new Map(termsOf(withoutNoise(output)).map((term) => [term, OUTPUT_WEIGHT]));
  for (const [term, count] of uses) {
    let weight = Math.sqrt(count);
    if (inFirstLine.has(term)) weight *= FIRST_LINE_WEIGHT;
    if (asCode.has(term)) weight *= CODE_WEIGHT;
    if (isWholeName(term)) weight *= WHOLE_NAME_WEIGHT;
    query.set(term, weight);
  }
  return query;
}

function withoutNoise(text: string): string {
  return withoutForeignFrames(text).replace(ADDRESS, '').replaceAll(MASK, '');
}
