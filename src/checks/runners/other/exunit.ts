import { eachMatch, numberFirst, numberIn, restPassed } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

/** Bats ends its pretty format with the same line. */
const TOTALS =
  /^(?:\d+ (?:tests?|doctests?|propert(?:y|ies)|features?), )+\d+ failures?(?:,? \(?\d+ (?:excluded|invalid|skipped)\)?)*$/gm;
/** From Elixir 1.20 on. */
const RESULT = /^Result: (?:\d+(?:\/\d+)? passed|0 tests)(?: \(.*\))?(?:, \d+ (?:excluded|invalid|skipped))*$/gm;
const KINDS = /(\d+) (?:test|doctest|propert|feature)/g;
const INVALID = /(\d+) invalid/;

export const exunit: Runner = {
  name: 'exunit',
  commands: ['mix test'],
  dryRuns: ['--dry-run'],
  read: (output) => [...eachMatch(TOTALS, countTotals)(output), ...eachMatch(RESULT, countResult)(output)],
  nothingRan: /^There are no tests to run$/m,
  results: [
    /^\* test (?<title>.+) \([\d.]+ms\) \[L#\d+\]$(?!\n\n\d+\) test )/gm,
    /^(?<failed>\d+\)) test (?<title>.+) \(\S+\)$/gm,
  ],
  reportsParts: true,
};

/** A test that a tag or a line number excludes was not asked for. Unless in brackets, it is a part of the totals. */
function countTotals(summary: string): Counts {
  const totals = Array.from(summary.matchAll(KINDS), ([, count]) => Number(count));
  const total = totals.reduce((sum, count) => sum + count) - numberIn(summary, /, (\d+) excluded/);
  const { failed, skipped } = numberFirst(summary);
  const counts = restPassed(total, { failed: failed + numberIn(summary, INVALID), skipped });
  return totals.length > 1 ? { ...counts, caveat: 'doctests and properties may or may not count as tests' } : counts;
}

function countResult(summary: string): Counts {
  const passed = numberIn(summary, /\d+/);
  const ran = numberIn(summary, /^Result: \d+\/(\d+)/) || passed;
  return { passed, failed: ran - passed + numberIn(summary, INVALID), skipped: numberFirst(summary).skipped };
}
