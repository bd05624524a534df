import { eachMatch, numberIn, restPassed } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

const SUMMARY = /^\[=+\] \d+ tests? from \d+ test \w+ ran\..*(?:\n\[ {2}(?:PASSED |SKIPPED|FAILED ) \] .*)+/gm;

export const googletest: Runner = {
  name: 'googletest',
  dryRuns: ['--gtest_list_tests'],
  read: eachMatch(SUMMARY, count),
  results: [/^\[ +(?:OK|(?<failed>FAILED )) \] [\w/]+\.(?<title>\w+).*/gm],
  yieldsTo: ['ctest', 'meson'],
};

function count(summary: string): Counts {
  return restPassed(numberIn(summary, /\d+/), {
    failed: numberIn(summary, /FAILED +\] (\d+) test/),
    skipped: numberIn(summary, /SKIPPED \] (\d+) test/),
  });
}
