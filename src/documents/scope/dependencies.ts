import { splitAtCode } from '../markdown/fence.js';

const DEPENDS_ON = /^\s*(?:[-*+]\s+)?[*_]*depends on[*_]*:[*_]*(.*)$/i;
const NOTHING = ['none', 'nothing'];
const FILLER = ['step', 'steps', 'task', 'tasks', 'and'];
const WORD_BREAK = /[\s,.&`*_]+/;
const NUMBER = /^\d+$/;

interface StepText {
  change: string;
  label?: string | undefined;
}

/**
 * The numbers of the steps that step `number` waits for. Unless its text says `Depends on:` in words that can all be
 * read, those are all the steps before it.
 */
export function dependenciesOf(steps: StepText[], number: number): number[] {
  const earlier = steps.slice(0, number - 1).map((_, index) => index + 1);
  const stated = proseLinesOf(steps[number - 1]?.change ?? '').flatMap((line) => DEPENDS_ON.exec(line)?.[1] ?? []);
  const words = stated.join(' ').toLowerCase().split(WORD_BREAK).filter(Boolean);
  if (words.length === 1 && NOTHING.includes(words[0] ?? '')) return [];
  const named = words.filter((word) => !FILLER.includes(word)).map((word) => positionOf(steps, word));
  return named.length > 0 && named.every((each) => earlier.includes(each)) ? named : earlier;
}

/** An author's own numbers, such as those of a plan that starts at `Task 0`, come before positions. */
function positionOf(steps: StepText[], word: string): number {
  if (!NUMBER.test(word)) return 0;
  return steps.findIndex(({ label }, index) => (label?.split(' ').at(-1) ?? String(index + 1)) === word) + 1;
}

function proseLinesOf(text: string): string[] {
  return splitAtCode(text).flatMap(({ isCode, rows }) => (isCode ? [] : rows));
}
