import { eachMatch, numberFirst, numberIn } from '../counts.js';
import type { Runner } from '../runner.js';

const SUMMARY = /^(?:All tests passed \(\d+ assertions? in \d+ test cases?\)|test cases: +\d+ \| .*)/gm;

export const catch2: Runner = {
  name: 'catch2',
  read: eachMatch(SUMMARY, (summary) =>
    summary.startsWith('All')
      ? { passed: numberIn(summary, /in (\d+)/) }
      : numberFirst(summary.replace(/failed as/, '')),
  ),
  nothingRan: /^No tests ran$/m,
  yieldsTo: ['ctest', 'meson'],
};
