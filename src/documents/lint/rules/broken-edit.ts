import { findBrokenEdits } from '../../edits/find-broken-edits.js';
import type { Hit, Subject } from '../rule.js';

/** The code in another tool's plan is for an agent to read, unless it is written as SEARCH/REPLACE blocks. */
export function findEditsThatCannotApply({ plan, native }: Subject): Hit[] {
  return plan.steps.flatMap((step, index) => {
    if (!native && !step.change.includes('<<<<<')) return [];
    return findBrokenEdits(step).map(({ block, message }) => ({
      at: ['steps', index, 'change'],
      needle: findOwnLine(block, step.change),
      message: `This edit cannot be applied. ${message}`,
      hint: 'Correct the edit, or `apply` will send it back to the architect.',
    }));
  });
}

/** A line of the block by which it is found in the Change, and no other block before it. */
function findOwnLine(block: string, change: string): string | undefined {
  const lines = block
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('```'));
  return lines.find((line) => change.indexOf(line) === change.lastIndexOf(line)) ?? lines[0];
}
