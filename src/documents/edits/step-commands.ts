import type { Step } from '../plan/schema.js';
import { readEdits } from './reading/read-edits.js';

const WHITE_SPACE = /\s/;

/** The commands that a step's Change says to execute, in order. */
export function commandsIn(step: Step): string[] {
  return executesIn(step).map(({ command }) => command);
}

/** In another tool's format the same words are prose. They stay so when the plan is rendered, or passed as a value. */
export function withoutCommands(step: Step): Step {
  const openings = new Set(executesIn(step).map(({ block }) => block.split(WHITE_SPACE, 2).join(' ')));
  const change = [...openings].reduce(
    (text, words) => text.replaceAll(words, () => `Do this by hand. ${words}`),
    step.change,
  );
  return { ...step, change };
}

function executesIn(step: Step) {
  return step.change.includes('Execute ')
    ? readEdits(step, () => false).edits.filter((edit) => edit.kind === 'execute')
    : [];
}
