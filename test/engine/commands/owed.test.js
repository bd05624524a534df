import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  abortRun,
  applyPlan,
  askArchitect,
  buildReview,
  nextStep,
  parseReviewRequest,
  runPlan,
  summarizeRun,
  undoRun,
} from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { ACCEPT, loaded, planText, revise, said, TWO_STEPS } from '../../support/runs.js';

const kinds = ({ reasonsAgainst }) => reasonsAgainst.map(({ kind }) => kind);
const OTHER = planText([[['c.txt'], 'test -f c.txt']]);

async function work(repo, files, options) {
  for (const [name, text] of Object.entries(files)) repo.write(name, text);
  return repo.call(nextStep, options);
}

test('an unrelated fix plan neither loses a step nor clears a failure, until the architect drops it', async () => {
  const repo = await loaded(TWO_STEPS);
  await work(repo, { 'a.txt': 'typo\n' });
  expect(said(await repo.call(buildReview))).toContain('`Drop: Step 1`, `Drop: Step 2`');
  expect((await repo.load(`Drop: Step 9\n\n${revise(OTHER)}`)).action.reason).toBe('message_invalid');

  expect((await repo.load(revise(OTHER))).notices).toContain(
    'Step 2 of round 1 (Part 2) never began, so it goes on as step 2.',
  );
  expect((await work(repo, { 'c.txt': '' })).work).toMatchObject({ step: 2, files: ['b.txt'] });
  const end = await work(repo, { 'b.txt': 'two\n' });
  expect(end).toMatchObject({ ok: true, verified: false, owed: [{ round: 1, step: 1, state: 'unfinished' }] });
  expect(end.checks.at(-1)).toMatchObject({ round: 1, step: 1, status: 'UNJUDGED' });
  const { markdown, review } = await repo.call(buildReview);
  expect(parseReviewRequest(markdown).value).toEqual(review);
  expect((await repo.call(summarizeRun)).text).toContain('Not done:\n- Part 1');

  expect(await repo.load(`Drop: Step 1 of round 1\n\n${ACCEPT}`)).toMatchObject({ phase: 'accepted', verified: true });
  expect((await repo.call(summarizeRun)).text).toContain('Dropped:\n- Part 1');
});

test('a step whose command failed is not done by checks that would pass anyway', async () => {
  const change = 'Execute `false`.\n\nCreate `a.txt`:\n\n```\none\n```\n';
  const repo = await loaded([[['a.txt'], 'test -d .']], { change });
  await applyPlan(null, { cwd: repo.root, prove: false });
  await repo.call(buildReview);
  await repo.load(revise(OTHER));
  const end = await work(repo, { 'c.txt': '' });
  expect([kinds(end), end.owed]).toMatchObject([['step-unwritten'], [{ round: 1, step: 1 }]]);

  await repo.call(buildReview);
  await repo.load(revise(planText([TWO_STEPS[0]])));
  expect((await work(repo, { 'a.txt': 'one\n' })).verified).toBe(true);
});

test('`undo --all` in a later round makes the finished steps of earlier ones owed, until it is taken back', async () => {
  const repo = await loaded([TWO_STEPS[0]]);
  await work(repo, { 'a.txt': 'one\n' });
  await repo.call(buildReview);
  await repo.load(revise(OTHER));
  await repo.call(undoRun, { all: true });
  expect(await work(repo, { 'c.txt': '' })).toMatchObject({ verified: false, owed: [{ round: 1, step: 1 }] });
  await repo.call(undoRun, { redo: true });
  expect((await work(repo, { 'c.txt': '' })).verified).toBe(true);
});

test('REJECT leaves a failed Final acceptance owed, which only the person can waive', async () => {
  const repo = await loaded([TWO_STEPS[0]], { final: ['test -f missing'] });
  await work(repo, { 'a.txt': 'one\n' });
  await repo.call(buildReview);
  await repo.load(revise(OTHER).replace('REVISE', 'REJECT'));
  expect(kinds(await work(repo, { 'c.txt': '' }))).toEqual(['check-owed']);
  expect(kinds(await repo.call(nextStep, { waive: 'CI makes it.' }))).toEqual(['check-amended']);

  await repo.call(buildReview);
  await repo.load(revise(planText([[['d.txt'], 'test -f d.txt']])));
  const end = await work(repo, { 'd.txt': '' });
  expect([end.verified, end.notices]).toEqual([true, [expect.stringContaining('waived it: CI makes it.')]]);
});

test.each([
  ['passes', 'test', true],
  ['is skipped', 'test.skip', false],
])('a test that could not load at first, and then %s', async (_, call, verified) => {
  const source = (name) => `const test = require('node:test'); require('./add.js'); ${name}('adds', () => {});`;
  const repo = await loaded([
    [
      ['add.test.js', 'other.test.js'],
      ['node --test', 'fails'],
    ],
    [['add.js', 'add.test.js'], 'node --test'],
  ]);
  await work(repo, { 'add.test.js': source('test'), 'other.test.js': "require('node:test')('other', () => {});" });
  const end = await work(repo, { 'add.js': '', 'add.test.js': source(call) });
  expect([end.verified, kinds(end)]).toEqual([verified, verified ? [] : ['tests-red']]);
});

test('a failing test is known by its name, and the headings of a reporter are no tests', async () => {
  const source = (body) => `const test = require('node:test');\ntest('adds', () => { ${body} });`;
  const repo = await loaded([
    [['add.test.js'], ['node --test --test-reporter=spec', '1 failed']],
    [['add.test.js'], 'node --test'],
  ]);
  await work(repo, { 'add.test.js': source('throw new Error()') });
  const renamed = await work(repo, { 'add.test.js': source('').replace('adds', 'other') });
  expect(renamed.reasonsAgainst).toMatchObject([{ kind: 'tests-red', names: ['adds'] }]);
});

test('where only failures are named, counts do not speak for a test that is gone', async () => {
  const prints = (text) => `printf '${text}\\n'`;
  const red = `${prints('FAILED test_a.py::test_adds - assert 0\\n=== 1 failed in 0.01s ===')}; exit 1`;
  const repo = await loaded(
    [
      [['test_a.py'], ['sh red.sh', '1 failed']],
      [['test_a.py'], ['sh green.sh', '1 passed']],
    ],
    {},
    repository({ 'red.sh': red, 'green.sh': prints('=== 1 passed in 0.01s ===') }),
  );
  await work(repo, { 'test_a.py': 'def test_adds():\n    assert 0\n' });
  const end = await work(repo, { 'test_a.py': 'def test_other():\n    assert 1\n' });
  expect(end.reasonsAgainst).toMatchObject([{ kind: 'tests-red', names: ['test_adds'] }]);
});

test("the config's checks are told to the chat, guarded, and must succeed", async () => {
  const start = repository({ 'planrelay.config.json': '{ "checks": ["! grep -q TODO a.txt"] }' });
  expect((await askArchitect('Count.', { cwd: start.root })).markdown).toContain('! grep -q TODO a.txt');
  const repo = await loaded([TWO_STEPS[0]], {}, start);
  expect((await work(repo, { 'a.txt': 'one TODO\n' })).action.reason).toBe('check_failed');
  expect((await work(repo, { 'a.txt': 'one\n' })).verified).toBe(true);

  const risky = repository({ 'planrelay.config.json': '{ "checks": ["git push"] }' });
  expect((await runPlan(OTHER, { cwd: risky.root })).risks).toMatchObject([{ command: 'git push' }]);
});

test('under `run`, a forbidden edit costs VERIFIED, and the summary has what the review says against the work', async () => {
  const repo = repository({ 'keys.txt': '' });
  for (const name of ['c.txt', 'keys.txt', 'stray.txt']) repo.write(name, 'new\n');
  const plan = planText([[['c.txt'], 'test -f c.txt']], { doNot: 'Edit `keys.txt`' });
  const report = await runPlan(plan, { cwd: repo.root });
  expect([report.verified, kinds(report)]).toEqual([false, ['forbidden-changed']]);
  expect(report.observations.map(({ paths }) => paths)).toEqual([['stray.txt'], ['keys.txt']]);
  const { notices } = await summarizeRun({ cwd: repo.root });
  expect(notices).toEqual(expect.arrayContaining(report.observations.map(({ text }) => text)));
});

test('of the files in installed dependencies, only those that were edited or deleted by hand cost VERIFIED', async () => {
  const start = repository({ '.gitignore': 'node_modules\nvendor\n' });
  for (const name of ['node_modules/@a/b/lib/gone.js', 'vendor/a/b/c.php', 'vendor/autoload.php'])
    start.write(name, '');
  for (const name of ['package.json', 'index.js', 'built.js']) start.write(`node_modules/old/${name}`, '');
  const repo = await loaded([[['a.txt'], 'echo built > node_modules/old/built.js']], {}, start);
  const installed = {
    'node_modules/new/package.json': '',
    'node_modules/new/lib/a.js': '',
    'node_modules/.cache/a': '',
    'vendor/a/new/a.php': '',
    'vendor/autoload.php': 'again',
  };
  rmSync(`${repo.root}/node_modules/@a/b/lib/gone.js`);
  repo.write('vendor/a/b/c.php', 'edited');
  const end = await work(repo, { 'a.txt': '', ...installed, 'node_modules/old/index.js': 'edited' });
  const paths = ['node_modules/@a/b/lib/', 'node_modules/old/index.js', 'vendor/a/b/c.php'];
  expect(end.reasonsAgainst).toMatchObject([{ kind: 'dependencies-edited', paths }]);
});

test('what a formatter rewrote is a change, so the check that failed before may pass', async () => {
  const steps = [[['a.txt'], 'test -f a.txt']];
  const repo = await loaded(steps, { final: ['grep -q tidy old.txt'] }, repository({ 'old.txt': 'messy\n' }));
  await work(repo, { 'a.txt': '' });
  await repo.call(buildReview);
  await repo.load(revise(planText([[[], 'echo tidy > old.txt']])));
  expect((await repo.call(nextStep)).verified).toBe(true);
});

test('after `ask` during a run, a plan alone is not its next round, but starts a run once that has ended', async () => {
  const repo = await loaded(TWO_STEPS);
  await repo.call(buildReview);
  const { notices } = await askArchitect('Another job.', { cwd: repo.root });
  expect(notices).toEqual([expect.stringContaining('A run is still open: "Count to two."')]);
  await expect(repo.load(OTHER)).rejects.toMatchObject({ code: 'RUN_OPEN' });
  expect((await repo.load(revise(planText()))).round).toBe(2);
  await repo.call(buildReview);
  await expect(repo.load(OTHER)).rejects.toMatchObject({ code: 'RUN_OPEN' });

  await repo.call(abortRun);
  expect((await repo.load(OTHER)).round).toBe(1);
  await repo.call(buildReview);
  expect((await repo.load(planText())).round).toBe(2);
});

test('a finished step whose test waits for an open step is not offered for dropping', async () => {
  const red = ['node --test a.test.js', '1 failed'];
  const repo = await loaded([[['a.test.js'], red], TWO_STEPS[1]]);
  await work(repo, { 'a.test.js': "require('node:test')('later', () => require('assert').ok(false));\n" });
  const report = await repo.call(buildReview);
  expect(report.owed.map(({ state }) => state)).toEqual(['tests-red', 'not-begun']);
  expect(said(report).match(/Drop: Step \d/g)).toEqual(['Drop: Step 2']);
});
