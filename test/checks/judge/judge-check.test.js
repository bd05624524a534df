import { expect, it } from 'vitest';
import { judgeCheck } from '../../../src/checks/judge/judge-check.js';

const check = { command: 'echo 42', expected: 'prints 42' };
const result = { exitCode: 0, stdout: '42\n', stderr: '' };

it.each([
  ['echo 42', 'prints 42', { stdout: '\u001b[32m42\u001b[0m\r\n' }, 'PASS'],
  ['echo 42', 'prints 43', {}, 'FAIL'],
  ['cd app && make && ./app', 'prints 42', {}, 'PASS'],
  ['make | tail', 'succeeds', {}, 'UNJUDGED'],
  ['make', '`package.json` exists', {}, 'UNJUDGED'],
  ['make', 'fails', { exitCode: null }, 'FAIL'],
  [null, 'looks right', {}, 'NOT RUN'],
])('%j → %j with %j is %s', (command, expected, differences, status) => {
  expect(judgeCheck({ command, expected }, { ...result, ...differences }).status).toBe(status);
});

it('doubts a test-first check that succeeds on finished work', () => {
  const red = { command: 'make', expected: 'fails' };
  expect(judgeCheck(red, result).status).toBe('FAIL');
  expect(judgeCheck(red, result, { redObservable: false }).status).toBe('UNJUDGED');
});

it.each([
  ['check', [undefined, result]],
  ['check.command', [{ expected: '' }, result]],
  ['check.expected', [{ command: 'true' }, result]],
  ['result', [check]],
  ['result.exitCode', [check, { ...result, exitCode: '0' }]],
  ['result.stdout', [check, { ...result, stdout: Buffer.from('42') }]],
  ['result.stderr', [check, { exitCode: 0, stdout: '' }]],
  ['options', [check, result, null]],
  ['options.redObservable', [check, result, { redObservable: 'no' }]],
])('names a wrong %s', (field, args) => {
  expect(() => judgeCheck(...args)).toThrow(
    expect.objectContaining({ code: 'USAGE', message: expect.stringContaining(`\`${field}\` must`) }),
  );
});
