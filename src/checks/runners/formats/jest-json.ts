import { eachMatch, numberIn } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

/** The JSON report of Jest and of Vitest. */
export const jestJson: Runner = {
  name: 'JSON report',
  filters: ['-t', '--testNamePattern'],
  read: eachMatch(/^\{(?:\s{0,8}"num\w+": ?\d+,){8,}/gm, count),
  yieldsTo: ['jest', 'vitest'],
};

function count(report: string): Counts {
  const field = (name: string) => numberIn(report, new RegExp(`"num${name}": ?(\\d+)`));
  return {
    passed: field('PassedTests'),
    failed: field('FailedTests') || field('FailedTestSuites'),
    skipped: field('PendingTests') + field('TodoTests'),
  };
}
