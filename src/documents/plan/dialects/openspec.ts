import type { PlanLine } from '../lines.js';
import { readPlainTitle } from '../step-title.js';
import { BORROWED, type Dialect, markSteps, phaseOf } from './dialect.js';

const GROUP = /^\d+\.? /;
const TASK = /^\**\d+\.\d+/;
const TITLE = /^(?:Implementation )?Tasks\b/;

/** OpenSpec's tasks.md: `## 1. Schema`, with tasks such as `- [ ] 1.1`. Each group is a step. */
export const openSpec: Dialect = {
  ...BORROWED,
  recognises(lines) {
    if (lines.some(({ kind, step }) => kind === 'heading' && step && step.word !== 'phase')) return false;
    const hasNumberedTasks = lines.some(({ checkbox, text }) => checkbox && TASK.test(text));
    const isTitled =
      lines.some(({ level, title }) => level === 1 && TITLE.test(title)) && lines.some(({ checkbox }) => checkbox);
    return (hasNumberedTasks || isTitled) && lines.some((line) => groupOf(line) || phaseOf(line));
  },
  isAlwaysPlan: true,
  mark(lines) {
    const titleOf = lines.some(groupOf) ? groupOf : phaseOf;
    const level = Math.min(...lines.filter(titleOf).map((line) => line.level));
    return markSteps(lines, (line) => line.level === level && titleOf(line));
  },
};

function groupOf({ kind, title }: PlanLine) {
  return kind === 'heading' && GROUP.test(title) && readPlainTitle(title.replace(/^\d+(?= )/, '$&.'));
}
