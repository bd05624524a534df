import { describe, expect, test } from 'vitest';
import { conclude } from '../../../src/review/proof/conclude.js';
import { describeProofResults, withProof } from '../../../src/review/proof/describe.js';
import { failsTheSameWay } from '../../../src/review/proof/failed-before/same-failure.js';
import { withTestsOf } from '../../../src/review/proof/inline-tests.js';

const ran = (status, exitCode, output = '') => ({ status, exitCode, output, reason: `exit ${exitCode}` });
const green = (count) => ran('PASS', 0, `${count} passed in 0.01s`);
const RED = ran('FAIL', 1, '1 failed, 1 passed in 0.01s');
const SUBJECT = { kind: 'tests', command: 'pytest', recorded: green(2) };

test.each([
  ['a failure waits for its control', RED, undefined, undefined],
  ['a failure with a control', RED, green(2), 'fails'],
  ['a control that fails', RED, RED, 'unknown'],
  ['a control that cannot be judged', RED, ran('UNJUDGED', 0), 'unknown'],
  ['a pass of the same tests', green(2), undefined, 'passes'],
  ['a pass of other tests waits', green(3), undefined, undefined],
  ['a pass of as many as with the change', green(3), green(3), 'passes'],
  ['a pass of fewer', green(1), green(2), 'unknown'],
  ['a count that fails only for want of tests', { ...green(1), status: 'FAIL' }, green(2), 'unknown'],
  ['no test ran', ran('FAIL', 5, 'no tests ran in 0.01s'), green(2), 'unknown'],
  ['no program', ran('FAIL', 127), green(2), 'unknown'],
  ['no target', ran('FAIL', 2, "make: *** No rule to make target 'test'.  Stop."), green(2), 'unknown'],
  ['a write that was refused', ran('FAIL', 1, 'OSError: Read-only file system\n1 failed in 0.1s'), green(2), 'unknown'],
  ['a sandbox that did not start', ran('FAIL', 1, "bwrap: Can't mkdir /a"), green(2), 'unknown'],
  ['a refusal that both runs print', ran('FAIL', 1, 'EROFS'), ran('PASS', 0, 'EROFS'), 'fails'],
  ['a timeout', ran('FAIL', null), green(2), 'unknown'],
  ['a result for a reader', ran('UNJUDGED', 1), green(2), 'unknown'],
])('%s', (_name, without, control, expected) => {
  expect(conclude(SUBJECT, without, control)?.without).toBe(expected);
});

describe('the same failure', () => {
  const lint = (...lines) => ran('FAIL', 1, lines.join('\n'));
  const pytest = (error, passed) =>
    ran('FAIL', 1, `E   ${error}\nFAILED t.py::test_old\n1 failed, ${passed} passed in 0.${passed}s`);

  test.each([
    ['a line that moved', lint('a.ts:3:1 no-var', 'Done in 3ms'), lint('a.ts:9:1 no-var', 'Done in 41ms'), true],
    ['one more of the same', lint('a.ts:3:1 no-var'), lint('a.ts:3:1 no-var', 'a.ts:5:1 no-var'), false],
    ['another number', lint('3'), lint('4'), false],
    ['another exit code', ran('FAIL', 2), ran('FAIL', 1), false],
    ['a pass', ran('PASS', 1), ran('FAIL', 1), false],
    ['new tests that pass', pytest('assert 1 == 2', 3), pytest('assert 1 == 2', 4), true],
    ['the same test for another cause', pytest('OSError: no git', 3), pytest('assert 1 == 2', 3), false],
  ])('%s', (_name, before, now, isSame) => expect(failsTheSameWay(before, now)).toBe(isSame));
});

describe("a Rust file's own tests", () => {
  const tests = (body) => `#[cfg(test)]\nmod tests {\n    fn ${body}() {\n    }\n}\n`;

  test.each([
    ['replace the old ones', `old\n${tests('a')}`, `new\n${tests('b')}`, `old\n${tests('b')}`],
    ['are added', 'old', `new\n${tests('b')}`, `old\n${tests('b')}`],
    ['are not cut from code that follows them', 'old', `${tests('b')}fn new() {\n}\n`, undefined],
    ['may be absent', `old\n${tests('a')}`, 'new\n', undefined],
  ])('%s', (_name, before, now, expected) => expect(withTestsOf(before, now)).toBe(expected));
});

test('only a check that passes both ways is pointed out, once for all its steps', () => {
  const proof = [
    { step: 1, command: 'a', without: 'passes', reason: 'exit 0' },
    { step: 2, command: 'a', without: 'passes', reason: 'exit 0' },
    { step: 2, command: 'b', without: 'unknown', reason: 'it rains' },
    { step: 3, command: 'c', without: 'fails', reason: 'exit 1' },
  ];
  expect(describeProofResults({ proof, failedBefore: [], oldTests: [] })).toEqual([
    { kind: 'passes-without-change', steps: [1, 2], command: 'a' },
  ]);
});

test('each proof stands under its own check, and not under the same command that was to fail', () => {
  const row = (step, command, status = 'PASS') => ({ step, command, status });
  const rows = [row(1, 'a'), row(1, 'a'), row(2, 'a'), row(2, 'b'), row(2, 'b', 'UNJUDGED'), row(null, 'a')];
  const proof = [
    { step: 1, command: 'a', without: 'fails', reason: 'exit 1' },
    { step: 2, command: 'a', without: 'passes', reason: 'exit 0' },
    { step: 2, command: 'b', without: 'unknown', reason: 'it rains' },
  ];
  expect(withProof(rows, proof).map(({ withoutChange }) => withoutChange)).toEqual([
    undefined,
    'it fails: exit 1',
    'it passes too',
    'unknown, since it rains',
    undefined,
    undefined,
  ]);
});
