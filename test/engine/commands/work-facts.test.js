import fs from 'node:fs';
import path from 'node:path';
import { createTwoFilesPatch } from 'diff';
import { describe, expect, test } from 'vitest';
import { findNewTests } from '../../../src/checks/runners/new-tests.js';
import { listTests } from '../../../src/checks/runners/test-inventory.js';
import { runCheckOn } from '../../../src/engine/checks/run-check.js';
import { nextStep, runPlan } from '../../../src/index.js';
import { parsePatch } from '../../../src/workspace/git/read-patch.js';
import { folder, repository } from '../../support/repository.js';
import { loaded, planText, statuses } from '../../support/runs.js';

const suite = (...tests) => `import test from 'node:test';\n${tests.join('\n')}\n`;
const passing = (name) => `test('${name}', () => {});`;
const failing = (name) => `test('${name}', () => absent());`;
const OLD = [passing('old one'), passing('old two')];
const START = { 'a.test.mjs': suite(...OLD) };
const start = () => repository(START);
/** Like a runner that prints only its summary. */
const QUIET = 'printf "==== 4 passed in 0.01s ====\\n"';

/** Runs a check on `before` with `edits` made, and gives the judge the facts that a run would, without git. */
function checkAfter(edits, check, before = START) {
  const cwd = folder();
  const files = Object.entries({ ...before, ...edits });
  for (const [name, text] of files) fs.writeFileSync(path.join(cwd, name), text);
  const patches = Object.entries(edits).flatMap(([name, text]) =>
    parsePatch(createTwoFilesPatch(`a/${name}`, `b/${name}`, before[name] ?? '', text)),
  );
  const work = {
    newTests: findNewTests(patches),
    allTests: files.flatMap(([name, text]) => listTests(name, text)),
    changed: Object.keys(edits),
    untracked: [],
  };
  return runCheckOn(work, check, { cwd });
}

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
    ['of which one is skipped', [...TWO, "test.skip('later');"], 'node --test', 'all new tests pass', 'UNJUDGED'],
    ['beside an old one that is skipped', TWO, 'node --test --test-name-pattern=rounds', 'the new tests pass', 'PASS'],
    ['with the existing ones', TWO, 'node --test', 'new and existing tests pass', 'PASS'],
    ['that only the words add', OLD, 'node --test', 'new and existing tests pass', 'UNJUDGED'],
    [
      'in a comment',
      [...OLD, '/*', passing('rounds'), '*/'],
      `${QUIET}; : a.test.mjs`,
      'the new test passes',
      'UNJUDGED',
    ],
    [
      'in a skipped suite',
      [...OLD, "test.describe.skip('later', () => {", `  ${passing('rounds')}`, '});'],
      'node --test a.test.mjs',
      'the new test passes',
      'UNJUDGED',
    ],
    ['beyond the count', [...TWO, passing('carries')], `${QUIET}; : a.test.mjs`, 'the new tests pass', 'UNJUDGED'],
    [
      'that may be deselected',
      TWO,
      'echo "4 passed, 1 deselected in 1s"; : a.test.mjs',
      'the new tests pass',
      'UNJUDGED',
    ],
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
    const check = await checkAfter({ 'a.test.mjs': suite(...tests) }, { command, expected });
    expect(check.status, check.reason).toBe(status);
  });

  test.each([
    ['b.other.mjs', 'one', 'node --test', 'UNJUDGED'],
    ['b.other.mjs', 'old one', 'node --test', 'UNJUDGED'],
    ['b.test.mjs', 'old one', 'node --test', 'PASS'],
    ['b.test.mjs', 'old one', 'node --test --test-reporter=spec b.test.mjs', 'PASS'],
  ])('in %s, named %j like an old one, under %j', async (file, name, command, status) => {
    const check = await checkAfter({ [file]: suite(passing(name)) }, { command, expected: 'the new test passes' });
    expect(check.status, check.reason).toBe(status);
  });

  test.each([
    ['class T(TestCase):\n  def test_a(self): pass\n', 'PASS'],
    ['def test_a(): pass\n', 'UNJUDGED'],
  ])('under unittest, %j is %s', async (source, status) => {
    const command = 'printf "Ran 1 test in 0.1s\\n\\nOK\\n"; : test_a.py';
    const check = await checkAfter({ 'test_a.py': source }, { command, expected: 'the new test passes' }, {});
    expect(check.status).toBe(status);
  });

  test('in a run, a new test that did not run gets no credit for an old one of the same name', async () => {
    const repo = await loaded([[['b.other.mjs'], ['node --test', 'the new test passes']]], {}, start());
    repo.write('b.other.mjs', suite(passing('old one')));
    expect((await repo.call(nextStep)).checks[0].status).toBe('UNJUDGED');
  });

  const CHECK = ['node --test', 'the new tests pass'];

  test("a step gets no credit for an earlier step's tests, but Final acceptance does", async () => {
    const step = [['a.test.mjs'], CHECK];
    const repo = await loaded([step, step], { final: [CHECK] }, start());
    repo.write('a.test.mjs', suite(...TWO));
    const checks = [
      ...(await repo.call(nextStep)).checks,
      ...(await repo.call(nextStep, { note: 'Done already.' })).checks,
    ];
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

const DIFFS = ['--name-only', '--name-status', '--stat', '--numstat', '--patch'].map(
  (form) => `git diff ${form} HEAD~1`,
);

test.each([
  ['a.txt', 'PASS', DIFFS],
  ['stray.txt', 'UNJUDGED', [...DIFFS, 'git status']],
])('the same of every form of listing, once %s is committed, is %s', async (committed, status, commands) => {
  const repo = repository();
  repo.write(committed, 'x\n');
  repo.commitAll();
  const plan = planText([[['a.txt'], ...commands.map((command) => [command, 'only in-scope files changed'])]]);
  const { checks } = await runPlan(plan, { cwd: repo.root });
  expect(checks.slice(0, -1)).toMatchObject(commands.map((command) => ({ command, status })));
});

test('git finds nothing in a new file that it does not track, which is no PASS', async () => {
  const repo = repository();
  repo.write('lib/new.js', 'legacy()\n');
  const checks = [
    ['git grep legacy -- lib', 'no matches'],
    ['git diff', 'no changes'],
    ['git grep legacy -- docs', 'no matches'],
  ];
  const report = await runPlan(planText([[['lib/new.js'], ...checks]]), { cwd: repo.root });
  expect(statuses(report.checks).slice(0, 3)).toEqual(['UNJUDGED', 'UNJUDGED', 'PASS']);
});
