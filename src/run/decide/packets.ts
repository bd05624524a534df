import { haltOf, MAX_ATTEMPTS } from '../progress/halt.js';
import { sharersOf } from '../progress/parallel-steps.js';
import type { RunState, Stage } from '../state.js';
import { type Facts, performedOf } from './facts.js';

/** A step that stays blocked costs no attempts, so the packets are counted too. */
export const MAX_PACKETS = MAX_ATTEMPTS + 2;

export function hasPacketsLeft(facts: Facts, stage: Stage): boolean {
  return countFor(stage, performedOf(facts, 'hand-over')) < MAX_PACKETS;
}

/**
 * A step that is blocked together with `stage`, and whose worker has been asked less often. Nothing tells which of
 * two workers made a change outside both steps, so they are asked in turn.
 */
export function findUnasked(run: RunState, facts: Facts, stage: Stage): Stage | undefined {
  if (!stage.blocked) return undefined;
  const handOvers = performedOf(facts, 'hand-over');
  const alone = handOvers.slice(handOvers.findLastIndex(({ steps }) => steps.length > 1) + 1);
  return sharersOf(run, stage)
    .filter((other) => other.blocked && !haltOf(other) && hasPacketsLeft(facts, other))
    .find((other) => countFor(other, alone) < countFor(stage, alone));
}

function countFor({ step }: Stage, handOvers: { steps: (number | null)[] }[]): number {
  return handOvers.filter(({ steps }) => steps.includes(step)).length;
}
