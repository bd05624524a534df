import type { PlanLine } from '../lines.js';
import { readPlainTitle } from '../step-title.js';
import { BORROWED, type Dialect, markSteps } from './dialect.js';

/** `[-]` is a task in progress and `[ ]*` an optional one, which GFM does not know. */
const TASK = /^(?:\[.\]\*? )?\**(\d+)\.? (?=\S)/;
const REFERENCE = /^[_*]{1,2}[^:：]{1,30}[:：] ?\**(?:\D{0,15})\d/;

/** Kiro's tasks.md: `- [ ] 1.` with sub-tasks such as `1.1`, and references such as `_Requirements: 2.1_`. */
export const kiro: Dialect = {
  ...BORROWED,
  recognises(lines) {
    const hasMarks = lines.some(
      ({ section, depth, text }) => section === 'title' || (depth > 1 && REFERENCE.test(text)),
    );
    return (
      hasMarks &&
      lines.some(taskOf) &&
      !lines.some(({ kind, step }) => kind === 'heading' && step && step.word !== 'phase')
    );
  },
  isAlwaysPlan: true,
  mark: (lines) => markSteps(lines, taskOf),
};

function taskOf({ checkbox, marker, depth, text }: PlanLine) {
  const isTask = marker !== '' && depth === 1 && (checkbox || text.startsWith('['));
  const [lead, number] = (isTask && TASK.exec(text)) || [];
  return lead !== undefined && readPlainTitle(`${number}. ${text.slice(lead.length).replace(/\*\*$/, '')}`);
}
