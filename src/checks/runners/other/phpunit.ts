import { eachMatch, numberIn, restPassed, wordFirst } from '../counts.js';
import { type Counts, type Runner, TICKED_RESULT } from '../runner.js';

const SUMMARY = /^OK \(\d+ tests?, \d+ assertions?\)$|^(?:WARNINGS!\n)?Tests: \d+, Assertions: \d+.*/gm;

export const phpunit: Runner = {
  name: 'phpunit',
  commands: ['phpunit', 'simple-phpunit', 'paratest'],
  filters: ['--filter'],
  dryRuns: ['--list-tests', '--list-suites', '--list-groups'],
  read: eachMatch(SUMMARY, count),
  nothingRan: /^No tests executed!$/m,
  results: [TICKED_RESULT],
};

/** Under the heading `WARNINGS!`, a warning stands in for a test that could not run. */
function count(summary: string): Counts {
  const { failed, skipped } = wordFirst(summary);
  const warnings = summary.startsWith('WARNINGS!') ? numberIn(summary, /, Warnings: (\d+)/) : 0;
  const unproven = warnings + numberIn(summary, /Risky: (\d+)/);
  const counts = restPassed(numberIn(summary, /\d+/) - unproven, { failed, skipped });
  return unproven > 0 ? { ...counts, caveat: 'some tests are risky or have warnings' } : counts;
}
