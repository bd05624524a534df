import type { PlanLine } from '../lines.js';
import { readPlainTitle } from '../step-title.js';
import { BORROWED, type Dialect, markOutermost, markSteps, phaseOf } from './dialect.js';

const TASK = /^\**(T\d{3,4}[a-z]?)\**:? /;

/** spec-kit's tasks.md: `## Phase 1`, with tasks such as `- [ ] T001`. Without phases, each task is a step. */
export const specKit: Dialect = {
  ...BORROWED,
  recognises: (lines) => lines.some(taskOf),
  isAlwaysPlan: true,
  sections: { background: ['path conventions'] },
  labels: { verify: ['checkpoint', 'independent test'] },
  mark: (lines) => (lines.some(phaseOf) ? markOutermost(lines, phaseOf) : markSteps(lines, taskOf)),
};

function taskOf({ checkbox, depth, text }: PlanLine) {
  const [lead, label = ''] = (checkbox && depth === 1 && TASK.exec(text)) || [];
  return lead !== undefined && { ...readPlainTitle(text.slice(lead.length)), label };
}
