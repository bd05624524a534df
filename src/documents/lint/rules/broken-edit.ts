import { findBrokenEdits } from '../../edits/find-broken-edits.js';
import type { Hit, Subject } from '../rule.js';

/** The code in another tool's plan is for an agent to read, unless it is written as SEARCH/REPLACE blocks. */
export function findEditsThatCannotApply({ plan, native }: Subject): Hit[] {
  return plan.steps.flatMap((step, index) => {
    if (!native && !step.change.includes('<<<<<')) return [];
    return findBrokenEdits(step).map(({ block, message }) => ({
      at: ['steps', index, 'change'],
      needle: block.split('\n').find((line) => line.trim() !== '' && !line.trim().startsWith('```')),
      message: `This edit cannot be applied. ${message}`,
      hint: 'Correct the edit, or `apply` will send it back to the architect.',
    }));
  });
}
