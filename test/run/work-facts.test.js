import { describe, expect, test } from 'vitest';
import { nextStep, runPlan } from '../../src/index.js';
import { repository } from '../support/repository.js';
import { loaded, planText, statuses } from '../support/runs.js';

const suite = (...tests) => `import test from 'node:test';\n${tests.join('\n')}\n`;
const passing = (name) => `test('${name}', () => {});`;
const failing = (name) => `test('${name}', () => absent());`;
const OLD = [passing('old one'), passing('old two')];
const start = () => repository({ 'a.test.mjs': suite(...OLD) });
/** Like a runner that prints only its summary. */
const QUIET = 'printf "==== 4 passed in 0.01s ====\\n"';

describe('new tests', () => {
  const TWO = [...OLD, passing('rounds up'), passing('rounds down')];
  test.each([
    ['that were added and ran', TWO, 'node --test', 'all pass, including 2 new tests', 'PASS'],
    ['that were never written', OLD, 'node --test', 'all pass, including 2 new tests', 'UNJUDGED'],
    ['too few', [...OLD, passing('rounds up')], 'node --test', 'all pass, including 2 new tests', 'UNJUDGED'],
    ['that a filter left out', TWO, 'node --test --test-name-pattern=old', 'the new tests pass', 'UNJUDGED'],
    ['in another file', TWO, 'node --test', 'exits 0; 2 new tests in `b.test.mjs`', 'UNJUDGED'],
    ['in a file that a quiet run names', TWO, `${QUIET}; : a.test.mjs`, 'the new tests pass', 'PASS'],
    ['in a quiet run with a filter', TWO, `${QUIET}; : -k old a.test.mjs`, 'the new tests pass', 'UNJUDGED'],
    ['in a quiet run that names nothing', TWO, QUIET, 'the new tests pass', 'UNJUDGED'],
    [
      'that alone fail',
      [...OLD, failing('rounds up')],
      'node --test',
      'the new test fails, existing tests pass',
      'PASS',
    ],
    [
      'that pass while an old one fails',
      [passing('old one'), failing('old two'), passing('rounds up')],
      'node --test',
      'the new test fails, existing tests pass',
      'UNJUDGED',
    ],
  ])('%s', async (_, tests, command, expected, status) => {
    const repo = await loaded([[['a.test.mjs'], [command, expected]]], {}, start());
    repo.write('a.test.mjs', suite(...tests));
    const [check] = (await repo.call(nextStep)).checks;
    expect(check.status, check.reason).toBe(status);
  });

  const CHECK = ['node --test', 'the new tests pass'];

  test("a step gets no credit for an earlier step's tests, but Final acceptance does", async () => {
    const step = [['a.test.mjs'], CHECK];
    const repo = await loaded([step, step], { final: [CHECK] }, start());
    repo.write('a.test.mjs', suite(...TWO));
    const checks = [...(await repo.call(nextStep)).checks, ...(await repo.call(nextStep)).checks];
    expect(statuses(checks)).toEqual(['PASS', 'UNJUDGED', 'PASS']);
  });

  test('under run, they count only in a file that the step alone lists', async () => {
    const repo = start();
    repo.write('a.test.mjs', suite(...TWO));
    repo.write('b.test.mjs', suite(passing('carries')));
    const steps = [
      [['a.test.mjs'], CHECK],
      [['a.test.mjs', 'b.test.mjs'], CHECK],
    ];
    const { checks } = await runPlan(planText(steps), { cwd: repo.root });
    expect(statuses(checks)).toEqual(['UNJUDGED', 'PASS', 'PASS']);
  });
});

test.each([
  [['a.txt'], 'a.txt', 'PASS'],
  [['a.txt'], 'stray.txt', 'UNJUDGED'],
  [null, 'a.txt', 'UNJUDGED'],
])('"only in-scope files changed", with Files %j and a change to %s, is %s', async (files, changed, status) => {
  const repo = repository();
  repo.write(changed, 'x\n');
  const plan = planText([[files, ['git status', 'shows only in-scope files changed']]]);
  expect((await runPlan(plan, { cwd: repo.root })).checks[0].status).toBe(status);
});
