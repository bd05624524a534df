import { findSteps } from '../layout/steps.js';
import { pattern, phrase } from '../words.js';
import { BORROWED, type Dialect, groupOf, markOutermost } from './dialect.js';

const NAMES_A_PLAN = pattern`${phrase('plan')}`;

/** `# Plan`, then `## 1. Links` and `## 2. Search`. Where a number heads a Goal or the like, they are chapters. */
export const numberedHeadings: Dialect = {
  ...BORROWED,
  recognises(lines) {
    const groups = lines.filter(groupOf);
    const isTitled = lines.some(({ level, title }) => level === 1 && NAMES_A_PLAN.test(title));
    return isTitled && groups.length > 1 && groups.every(({ section }) => !section) && findSteps(lines).size === 0;
  },
  mark: (lines) => markOutermost(lines, groupOf),
};
