import { expect, it } from 'vitest';
import { judgeCheck } from '../../../src/checks/judge/judge-check.js';
import { runCheck } from '../../../src/engine/checks/run-check.js';
import { configSchema } from '../../../src/run/config/config.js';

const SHOP = {
  name: 'shop',
  command: './verify all',
  summary: '^(?<passed>\\d+) good, (?<failed>\\d+) bad(?:, (?<skipped>\\d+) later)?$',
  noTests: '^nothing to verify',
};
const judged = (expected, stdout, runner = SHOP) =>
  judgeCheck({ command: './verify all', expected }, { exitCode: 0, stdout, stderr: '' }, { runners: [runner] });

it.each([
  ['all tests pass', '3 good, 0 bad', 'PASS'],
  ['3 passed, 1 skipped', 'web:test: 3 good, 0 bad, 1 later', 'PASS'],
  ['4 passed', '3 good, 0 bad', 'FAIL'],
  ['passes', '3 good, 1 bad', 'FAIL'],
  ['all tests pass', 'nothing to verify', 'FAIL'],
  ['passes', '1 good, 0 bad, 2 later', 'UNJUDGED'],
  ['passes', 'done', 'UNJUDGED'],
])('%j with %j is %s', (expected, stdout, status) => {
  expect(judged(expected, stdout).status).toBe(status);
});

it.each([
  ['(?<passed>\\d+) of (?<total>\\d+)', '2 of 3', 'FAIL'],
  ['(?<total>\\d+) run, (?<failed>\\d+) bad', '2 run, 0 bad', 'PASS'],
  ['(?<passed>\\w+) good', 'two good', 'UNJUDGED'],
  ['^(?<passed>\\d+) passed$', '2 passed', 'PASS'],
])('under %s, "2 passed" with %j is %s', (summary, stdout, status) => {
  expect(judged('2 passed', stdout, { name: 'shop', summary }).status).toBe(status);
});

it('gives up on a pattern that backtracks without end', () => {
  const runner = { name: 'slow', summary: '^(a+)+(?<passed>\\d)$' };
  expect(judged('all tests pass', 'a'.repeat(60), runner)).toEqual({
    status: 'UNJUDGED',
    reason: expect.stringContaining('take too long'),
  });
});

it.each([
  [{ summary: '(?<passed>' }, 'Invalid regular expression'],
  [{ summary: '\\d+ good' }, 'needs a group'],
  [{ summary: '(?<passed>\\d+) (?<faild>\\d+)' }, 'must be among'],
  [{ sumary: 'x' }, 'sumary'],
])('refuses %j', (mistake, cause) => {
  const runner = { ...SHOP, ...mistake };
  expect(configSchema.safeParse({ runners: [runner] }).error.message).toContain(cause);
  expect(() => judged('', '', runner)).toThrow(
    expect.objectContaining({ code: 'USAGE', message: expect.stringContaining(cause) }),
  );
});

it('reaches runCheck', async () => {
  const result = await runCheck({ command: 'echo 2 good, 0 bad', expected: '2 passed' }, { runners: [SHOP] });
  expect(result.status).toBe('PASS');
});
