import type { Drop } from './schema.js';

export function writeDrop({ step, round }: Drop): string {
  return `Drop: Step ${step}${round === undefined ? '' : ` of round ${round}`}`;
}
