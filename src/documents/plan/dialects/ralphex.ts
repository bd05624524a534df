import { type Draft, named } from '../draft.js';
import { readPlainTitle } from '../step-title.js';
import { BORROWED, type Dialect, hasName, markSteps } from './dialect.js';

const HEADING = 'validation commands';
const isOwnSection = hasName(HEADING);
const isOwnHeading = hasName(HEADING, 'development approach');
const ITERATION = /^(Iteration \d+): /;

/** `### Task 1` with checkboxes, and Validation Commands that are run after every task. */
export const ralphex: Dialect = {
  ...BORROWED,
  recognises(lines) {
    return (
      lines.some((line) => line.kind === 'heading' && isOwnHeading(line)) &&
      lines.some(({ checkbox }) => checkbox) &&
      lines.some(({ kind, step, title }) => kind === 'heading' && (step?.word === 'task' || ITERATION.test(title)))
    );
  },
  isAlwaysPlan: true,
  sections: { acceptance: [HEADING], background: ['development approach', 'technical details'] },
  mark: (lines) =>
    markSteps(lines, ({ kind, step, title }) => {
      const [lead, label = ''] = ITERATION.exec(title) ?? [];
      if (kind !== 'heading') return false;
      return lead ? { ...readPlainTitle(title.slice(lead.length)), label } : step?.word === 'task' && step;
    }),
  amendments: [...BORROWED.amendments, validateEveryStep],
};

function validateEveryStep({ steps, sections, finalChecks }: Draft): void {
  const listed = new Set(named(sections, 'acceptance').flatMap(({ head, body }) => (isOwnSection(head) ? body : [])));
  const commands = finalChecks.filter(
    ({ check, lines }) => check.command !== null && lines.some((line) => listed.has(line)),
  );
  for (const step of steps) step.checks.push(...commands);
}
