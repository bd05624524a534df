import type { Block } from '../../markdown/block.js';
import { findHeads, type Head, rankOf } from './heads.js';

/** Cuts the text wherever a plan starts over: at its title, or at a Goal that first steps follow again. */
export function splitCopies(blocks: Block[]): Block[][] {
  const heads = findHeads(blocks);
  const title =
    heads[0]?.index === 0 && (heads[0].section ?? 'title') === 'title' && !heads[0].step ? heads[0] : undefined;
  const goal = heads.find(({ section }) => section === 'goal');
  const opener = heads.find(({ section, step }) => section === 'steps' || step);
  const lastOpener = heads.findLast(
    (head) => opener && isLike(head, opener) && head.step?.label === opener.step?.label,
  );
  const lastGoal = heads.findLast(({ section }) => section === 'goal');
  const starts = [0];
  let seen: 'nothing' | 'goal' | 'steps' = 'nothing';
  for (const head of heads) {
    const isTitle =
      (head.section === 'title' && head.style !== 'item' && rankOf(head) <= rankOf(title ?? head)) ||
      (title && isLike(head, title) && head.text === title.text);
    const restarts = isTitle
      ? seen !== 'nothing' &&
        head.index < Math.max(lastGoal?.index ?? 0, seen === 'steps' ? (lastOpener?.index ?? 0) : 0)
      : seen === 'steps' &&
        goal &&
        opener &&
        goal.index < opener.index &&
        isLike(head, goal) &&
        head.index < (lastOpener?.index ?? 0);
    if (restarts) {
      starts.push(head.index);
      seen = 'nothing';
    }
    if (head.section === 'steps' || head.step) seen = 'steps';
    else if (head.section === 'goal' && seen === 'nothing') seen = 'goal';
  }
  return starts.map((start, at) => blocks.slice(start, starts[at + 1]));
}

function isLike(head: Head, other: Head): boolean {
  return head.section === other.section && rankOf(head) === rankOf(other);
}
