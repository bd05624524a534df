import { expect, test } from 'vitest';
import { judgeCheck } from '../../../src/checks/judge/judge-check.js';

test.each([
  ['node a.js', 'fails', 1, 'failed as expected: exit 1'],
  ['node a.js', 'exit 0', 0, 'exit 0'],
  ['grep a b.txt', 'no matches', 1, 'the output is as expected (exit 1)'],
])('the reason for a PASS of `%s` → %s says whether it was meant to fail', (command, expected, exitCode, reason) => {
  expect(judgeCheck({ command, expected }, { exitCode, stdout: '', stderr: '' })).toEqual({ status: 'PASS', reason });
});
