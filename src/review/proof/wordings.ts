import { codeSpan } from '../../documents/markdown/write.js';
import { countOf, type Paths } from '../../run/notices/wordings.js';
import { nameOf } from '../../run/progress/phase.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import type { BrokenLines, OldTests } from './proof.js';

const show = (texts: string[]) => listPaths(texts, codeSpan);

/** What the review says of all that was tried in the scratch copy. */
export const PROOF_WORDINGS = {
  'failed-before': ({ command }: { command: string }) =>
    `Final acceptance: ${show([command])} failed before the work too, in the same way, on the starting files.`,
  'passes-without-change': ({ steps, command }: { steps: number[]; command: string }) =>
    `${steps.map((step) => nameOf({ step: step || null })).join(', ')}: ${show([command])} passes without the change too, so it does not show that the change works.`,
  'old-tests-fail': ({ paths, when, tests, reason }: Pick<OldTests, 'paths' | 'when' | 'tests' | 'reason'>) =>
    `The old tests fail on the new code (${show(paths)}, as ${when}): ${tests.length > 0 ? show(tests) : printableLine(reason)}. Check that this behaviour was meant to change.`,
  'old-tests-not-run': ({ paths, reason }: Paths & { reason: string }) =>
    `The earlier form of ${show(paths)} was not run on the new code, since ${printableLine(reason)}. Check that the edit weakens no test.`,
  'unnoticed-lines': describeUnnoticed,
};

function describeUnnoticed({ commands, tried, unnoticed }: BrokenLines): string {
  const files = [...new Set(unnoticed.map(({ path }) => path))].map((file) => {
    const lines = unnoticed.filter(({ path }) => path === file).map(({ line, change }) => `line ${line} (${change})`);
    return `- ${show([file])}: ${lines.join(', ')}`;
  });
  const lead = `Of ${countOf(tried, 'added line')} tried, ${unnoticed.length} can be broken, one at a time, and these checks do not notice: ${show(commands)}.`;
  return [lead, '', ...files].join('\n');
}
