import type { PlanLine } from '../lines.js';
import { readPlainTitle } from '../step-title.js';
import { BORROWED, type Dialect, groupOf, markOutermost, markSteps, phaseOf } from './dialect.js';

const TASK = /^\**\d+\.\d+/;
const TITLE = /^(?:Implementation )?Tasks\b/;
const TITLE_OF_A_CHANGE = /^(?:Implementation )?Tasks(?::| [-–—]) \S/;

/**
 * OpenSpec's tasks.md: `## 1. Schema`, with tasks such as `- [ ] 1.1`. Each group is a step. Without numbered groups,
 * each heading above tasks is one, and without headings each task.
 */
export const openSpec: Dialect = {
  ...BORROWED,
  recognises(lines) {
    if (lines.some(({ kind, step }) => kind === 'heading' && step && step.word !== 'phase')) return false;
    const isGrouped = lines.some((line) => groupOf(line) || phaseOf(line));
    const isTitled = lines.some(
      ({ level, title }) => level === 1 && (isGrouped ? TITLE : TITLE_OF_A_CHANGE).test(title),
    );
    return lines.some(({ checkbox, text }) => checkbox && (isTitled || TASK.test(text)));
  },
  isAlwaysPlan: true,
  mark(lines) {
    const titleOf = [groupOf, phaseOf].find((kind) => lines.some(kind));
    if (titleOf) return markOutermost(lines, titleOf);
    const outline = lines.filter(({ level, checkbox }) => level > 1 || checkbox);
    const groups = new Set(outline.filter(({ level }, at) => level > 1 && outline[at + 1]?.checkbox));
    const isStep = (line: PlanLine) => (groups.size > 0 ? groups.has(line) : line.checkbox && line.depth === 1);
    return markSteps(lines, (line) => isStep(line) && readPlainTitle(line.title));
  },
};
