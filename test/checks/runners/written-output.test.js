// Forms of output that no fixture has. These lines were written for the tests, and are no runner's own.
import { expect, it } from 'vitest';
import { readTestSummaries } from '../../../src/checks/runners/test-summaries.js';

const XCTEST = (suite, counts) =>
  `Test Suite '${suite}' passed at 2026-01-01\n\t Executed ${counts} (0 unexpected) in 0.1 (0.1) seconds\n`;

it.each([
  [
    XCTEST('Cart', '2 tests, with 0 failures') + XCTEST('All tests', '3 tests, with 1 test skipped and 0 failures'),
    [[2, 0, 1]],
  ],
  [XCTEST('Selected tests', '0 tests, with 0 failures'), [[0, 0, 0]]],
  ['✔ Test run with 3 tests in 1 suite passed after 0.01 seconds.', [[3, 0, 0]]],
  ['➜ Test later() skipped.\n✔ Test run with 1 test passed after 0.01 seconds.', [[0, 0, 1]]],
  [
    '✘ Test a() failed after 0.1 seconds with 2 issues.\n✘ Test run with 3 tests failed after 0.1 seconds with 2 issues.',
    [[2, 1, 0]],
  ],
  ['Test run summary: Failed!\n  total: 6\n  failed: 1\n  succeeded: 2\n  skipped: 3\n', [[2, 1, 3]]],
  ['Result: 2 passed (1 doctest, 1 test)', [[2, 0, 0]]],
  ['Result: 2 passed, 1 skipped', [[2, 0, 1]]],
  ['Result: 1/2 passed, 1 skipped, 4 excluded\nFailed: 1 test', [[1, 1, 1]]],
  ['00:01 +2 ~1: All tests passed!', [[2, 0, 1]]],
  ['00:01 +2 -1: Some tests failed.', [[2, 1, 0]]],
  ['  Tests:    1 failed, 2 passed (7 assertions)', [[2, 1, 0]]],
  ['[info] Tests: succeeded 2, failed 0, canceled 0, ignored 1, pending 0', [[2, 0, 1]]],
  ['[info] Passed: Total 3, Failed 0, Errors 0, Passed 2, Skipped 1', [[2, 0, 1]]],
  ['OK, but there were issues!\nTests: 2, Assertions: 2, Warnings: 1, Deprecations: 3.', [[2, 0, 0]]],
  ['2 passed\n1 skipped\n', [[2, 0, 1]]],
  ['Passed: 2, Failed: 1', [[2, 1, 0]]],
  ['All 2 tests passed', [[2, 0, 0]]],
  ['FAILED: rounds\n2 tests passed', []],
  ['ok\nok 1\n', []],
  ['1..2\nok 1\nBail out! no database', [[1, 1, 0]]],
  [
    '[0]   2 passing\n[1]   1 passing\n[0]   1 failing',
    [
      [2, 1, 0],
      [1, 0, 0],
    ],
  ],
])('%j', (output, counts) => {
  expect(readTestSummaries(output).map(({ passed, failed, skipped }) => [passed, failed, skipped])).toEqual(counts);
});
