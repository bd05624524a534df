import type { PlanLine } from '../lines.js';
import { readPlainTitle } from '../step-title.js';
import { BORROWED, type Dialect, markSteps, phaseOf } from './dialect.js';

const TASK = /^\**(T\d{3,4}[a-z]?)\**:? /;

/** spec-kit's tasks.md: `## Phase 1`, with tasks such as `- [ ] T001`. Without phases, each task is a step. */
export const specKit: Dialect = {
  ...BORROWED,
  recognises: (lines) => lines.some(taskOf),
  isAlwaysPlan: true,
  sections: { background: ['path conventions'] },
  labels: { verify: ['checkpoint', 'independent test'] },
  mark(lines) {
    const level = Math.min(...lines.filter(phaseOf).map((line) => line.level));
    return markSteps(lines, level === Infinity ? taskOf : (line) => line.level === level && phaseOf(line));
  },
};

function taskOf({ checkbox, depth, text }: PlanLine) {
  const [lead, label = ''] = (checkbox && depth === 1 && TASK.exec(text)) || [];
  return lead !== undefined && { ...readPlainTitle(text.slice(lead.length)), label };
}
