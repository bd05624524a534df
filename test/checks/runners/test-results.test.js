import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf } from '../../../src/checks/judge/evidence.js';
import { hasName, readTestResults } from '../../../src/checks/runners/test-results.js';
import { plainText } from '../../../src/text/plain-text.js';

const captured = (name) =>
  plainText(readFileSync(new URL(`../../../fixtures/runner-output/${name}.txt`, import.meta.url), 'utf8'));
const outcomeOf = (output, name) => readTestResults(linesOf(output)).find((result) => hasName(result, name))?.passed;

test.each([
  ...['node-tap', 'node-spec', 'vitest', 'jest', 'mocha', 'bun'].map((runner) => [
    runner,
    'keeps one',
    'breaks',
    'later',
  ]),
  ['cargo', 'keeps_one', 'breaks', 'later'],
  ['nextest', 'keeps_one', 'breaks', 'later'],
  ['go-verbose', 'TestKeepsOne', 'TestBreaks', 'TestLater'],
])('%s: a test that passed, one that failed, and one that did not run', (runner, ...names) => {
  expect(names.map((name) => outcomeOf(captured(`${runner}-mixed`), name))).toEqual([true, false, undefined]);
});

test.each([
  ['a.py::T::test_a[1 2] PASSED  [ 50%]', true],
  ['FAILED a.py::test_a - KeyError', false],
  ['a.py::test_a XFAIL', undefined],
  ['a.py::test_ab PASSED', undefined],
  ['test_a (a.T.test_a)\nIts docstring. ... ok', true],
  ['test_a (a.T.test_a) ... skipped\ntest_b (a.T.test_b) ... ok', undefined],
  ['FAIL: test_a (a.T.test_a)', false],
  ['web:test:  ✓ a.test.js > cart > test_a 3ms', true],
  ['✔ test_a (1ms) # TODO', undefined],
  ['Passed Shop.Cart.test_a [2 ms]', true],
])('for test_a, %j gives %s', (output, passed) => {
  expect(outcomeOf(output, 'test_a')).toBe(passed);
});
