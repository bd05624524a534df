import type { Hit, Subject } from '../rule.js';

/** A label with one whole number: `Step 4`, `REFACTOR-2`, `3단계`; not `Step 2a` or `Task 1.2`. */
const NUMBERED_LABEL = /^\D*(\d+)[^\da-z]*$/i;

/** A jump in the author's numbers is the only sign of a step that was lost in copying, or written twice. */
export function checkStepNumbering({ plan }: Subject): Hit[] {
  const labels = plan.steps.map(({ label }, index) => label ?? `Step ${index + 1}`);
  const numbers = labels.map(numberOf);
  return labels.flatMap((label, index) => {
    const [previous, number] = [index === 0 ? 0 : numbers[index - 1], numbers[index]];
    const startsAtZero = index === 0 && number === 0;
    if (previous === undefined || number === undefined || number === previous + 1 || startsAtZero) return [];
    return {
      at: ['steps', index],
      message: index === 0 ? `The first step is "${label}".` : `"${label}" follows "${labels[index - 1]}".`,
      hint: 'Check that no step was lost or repeated, and number them 1, 2, 3. They run in the order written.',
    };
  });
}

function numberOf(label: string): number | undefined {
  const digits = NUMBERED_LABEL.exec(label.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}
