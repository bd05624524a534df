import { countMatches, eachRun, numberIn, restPassed, wordFirst } from '../counts.js';
import { type Counts, type Runner, SUBTESTS } from '../runner.js';

const SUMMARY = /^Ran \d+ tests? in [\d.]+s\n+(?:OK|FAILED|NO TESTS RAN).*/gm;
const MARKS = /^[.sx]+(?=\n-{70}\n$(?!\n))/m;
const PASSED = / \.\.\. ok$/gm;
const SUBTEST_FAILED = /^(?:FAIL|ERROR): \w+ \([\w.]+\) [([]/m;

export const unittest: Runner = {
  name: 'unittest',
  commands: ['unittest', 'nose2', 'manage.py test', 'django-admin test'],
  read: eachRun(SUMMARY, count),
  // A docstring goes on a line of its own.
  results: [/^(?<title>test\w*) \([\w.]+\)(?:\n.*)? \.\.\. ok$/gm, /^(?<failed>FAIL|ERROR): (?<title>test\w*) \(.*/gm],
};

/** A class that is skipped as a whole, and each subtest, is among the skipped and the failed but not among those run. */
function count(summary: string, before: string): Counts {
  const { passed, failed, skipped } = restPassed(numberIn(summary, /\d+/), wordFirst(summary));
  const seenToPass = countMatches(MARKS.exec(before)?.[0] ?? '', /\./g) + countMatches(before, PASSED);
  return {
    passed: skipped > 0 ? Math.max(passed, Math.min(seenToPass, numberIn(summary, /\d+/))) : passed,
    failed: summary.includes('FAILED') ? Math.max(1, failed) : failed,
    skipped,
    ...(SUBTEST_FAILED.test(before) && { caveat: SUBTESTS }),
  };
}
