import type { Hit, Subject } from '../rule.js';

const FEWEST = 3;
const MOST = 10;
/** A change of so few files is small enough however it is cut. */
const FEW_FILES = 3;

export function checkStepCount({ plan, native, isFix }: Subject): Hit[] {
  const count = plan.steps.length;
  if (!native || count === 0) return [];
  const message = `Expected ${FEWEST} to ${MOST} steps, got ${count}.`;
  if (count > MOST) {
    return [{ at: ['steps', MOST], message, hint: 'Split the work into several plans, each with its own review.' }];
  }
  // A fix plan has as few steps as there are findings.
  if (count >= FEWEST || isFix) return [];
  if (new Set(plan.steps.flatMap(({ files }) => files ?? [])).size <= FEW_FILES) return [];
  return [{ at: ['steps', 0], message, hint: 'Split the work into steps that can each be verified alone.' }];
}
