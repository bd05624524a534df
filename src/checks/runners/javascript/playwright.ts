import { numberFirst, numberIn } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

const STARTS = /^Running \d+ tests? using \d+ workers?/m;
const COUNT = /^ {2}\d+ (?:passed|failed|flaky|skipped|interrupted|did not run|errors? w\w+ not a part of).*/gm;

export const playwright: Runner = {
  name: 'playwright',
  commands: ['playwright test'],
  dryRuns: ['--list'],
  read: (output) => output.split(STARTS).slice(1).flatMap(readRun),
  nothingRan: /^Error: No tests found/m,
  results: [/^(?:[✓✔]|(?<failed>✘)) +\d+ (?<title>.+ › .+)$/gm],
};

/** A flaky test passed when it was tried again. */
function readRun(output: string): Counts[] {
  const summary = output.match(COUNT)?.join('\n');
  if (summary === undefined) return [];
  const { passed, failed, skipped } = numberFirst(summary);
  const flaky = numberIn(summary, /(\d+) flaky/);
  return [
    {
      passed: passed + flaky,
      failed: failed + numberIn(summary, /(\d+) interrupted/),
      skipped: skipped + numberIn(summary, /(\d+) did not run/),
      ...(flaky > 0 && { caveat: 'some passed only when tried again' }),
    },
  ];
}
