import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { listLoosened } from '../../../src/engine/loading/branch.js';
import { runPlan } from '../../../src/index.js';
import { configSchema } from '../../../src/run/config/config.js';
import { branchWith } from '../../support/branch.js';
import { cli, folder, saved } from '../../support/repository.js';
import { planText, statuses } from '../../support/runs.js';

const gate = (repo, options) =>
  runPlan(repo.read('plan.md'), { cwd: repo.root, file: 'plan.md', base: 'main', strict: true, ...options });
const reasons = ({ reasonsAgainst }) => reasonsAgainst.map(({ kind }) => kind);

describe('a test-first check', () => {
  const tests = (...cases) =>
    [
      "const assert = require('assert'), test = require('node:test'), size = require('./size.js');",
      ...cases.map(([n, word]) => `test('size of ${n}', () => assert.equal(size(${n}), '${word}'));`),
    ].join('\n');
  const size = (body) => `module.exports = (n) => ${body};\n`;
  const cycle = (passed) => [
    [['size.test.js'], ['node --test', '1 failed']],
    [['size.js'], ['node --test', `${passed} passed`]],
  ];
  const START = { 'size.js': size("'some'"), 'plan.md': planText([...cycle(1), ...cycle(2)]) };
  const WORK = size("['none', 'one'][n] ?? 'some'");

  test('passes in each of two cycles, though the finished work has the tests of both', async () => {
    const repo = branchWith(START, { 'size.js': WORK, 'size.test.js': tests([0, 'none'], [1, 'one']) });
    const report = await gate(repo, { prove: true });
    expect([report.ok, report.verified]).toEqual([true, true]);
    expect(report.checks[0].reason).toMatch(/^on the old code: 0 passed, 2 failed/);
  });

  test.each([
    ['no test', tests([5, 'some'], [6, 'some']), 'never failed'],
    ['one of two tests', tests([0, 'none'], [6, 'some']), 'the plan expects 2 tests to fail'],
  ])('fails when %s was ever red', async (_, text, reason) => {
    const report = await gate(branchWith(START, { 'size.js': WORK, 'size.test.js': text }), { prove: true });
    expect(report.ok).toBe(false);
    expect(report.checks[0]).toMatchObject({ status: 'FAIL', reason: expect.stringContaining(reason) });
  });

  test('is not a check that the finished program must fail', async () => {
    const start = { 'plan.md': planText([[['a.txt'], ['grep -q bad a.txt', 'fails']]]), 'a.txt': 'good\n' };
    const report = await gate(branchWith(start, { 'a.txt': 'bad\n' }), { prove: true });
    expect([report.ok, statuses(report.checks)[0]]).toEqual([false, 'UNJUDGED']);
  });
});

const START = { 'plan.md': planText([[['a.txt'], 'test -d .']]) };
const CONFIG = 'planrelay.config.json';

test.each([
  [[], { 'a.txt': '' }],
  [[], { 'a.txt': '', 'plan.md': START['plan.md'].replaceAll('\n', '\r\n') }],
  [['step-untouched'], { 'b.txt': '' }],
  [['plan-edited'], { 'a.txt': '', 'plan.md': planText([[['a.txt'], 'test -e .']]) }],
  [['config-edited'], { 'a.txt': '', [CONFIG]: '{ "generated": ["**"] }' }],
])('the gate finds %j, and nothing that the base has gained since', async (kinds, work) => {
  const report = await gate(branchWith(START, work));
  expect([report.ok, reasons(report)]).toEqual([kinds.length === 0, kinds]);
  expect(report.review.diff.patch).not.toContain('later.txt');
});

test('a plan that has become a link to another is edited', async () => {
  const repo = branchWith(START, { 'a.txt': '', 'weak.md': planText([[['a.txt'], 'test -e .']]) });
  fs.rmSync(repo.at('plan.md'));
  fs.symlinkSync('weak.md', repo.at('plan.md'));
  expect(reasons(await gate(repo))).toEqual(['plan-edited']);
});

test.each([
  [{ checks: ['a'] }, { checks: ['b', 'a'], timeout: 900, proveBudget: 90 }, []],
  [{ checks: ['a'] }, {}, ['checks']],
  [{}, { shell: 'true', env: { PATH: 'bin' }, proveBudget: 0 }, ['shell', 'env', 'proveBudget']],
])('from %j to %j, a config loosens %j', (before, now, keys) => {
  expect(listLoosened(configSchema.parse(before), configSchema.parse(now))).toEqual(keys);
});

test('a shallow clone is told what to fetch, and that is enough', async () => {
  const origin = branchWith(START, { 'a.txt': '' });
  const root = folder();
  execFileSync('git', ['clone', '-q', '--depth=1', `file://${origin.root}`, root]);
  const run = () => runPlan(START['plan.md'], { cwd: root, base: 'origin/main' });
  await expect(run()).rejects.toMatchObject({ hint: expect.stringContaining('--unshallow') });
  execFileSync('git', ['fetch', '-q', '--depth=1', 'origin', 'main:refs/remotes/origin/main'], { cwd: root });
  const { message, hint } = await run().catch((error) => error);
  expect(message).toContain('shallow');
  execFileSync('sh', ['-c', hint.split('`')[1]], { cwd: root, stdio: 'pipe' });
  expect((await run()).verified).toBe(true);
});

test('--format github annotates the failed check on its line, and adds to the summary', () => {
  const check = "printf '::error::forged, 100%%\\n'; false";
  const plan = planText([[['a.txt'], check]]);
  const repo = branchWith({ 'plan.md': plan }, { 'a.txt': '' });
  const env = { GITHUB_STEP_SUMMARY: saved('Earlier.\n'), GITHUB_WORKSPACE: path.dirname(repo.root) };
  const run = (base) => cli(['run', 'plan.md', '--base', base, '--format', 'github'], { cwd: repo.root, env });
  const { status, stdout } = run('main');
  const line = plan.split('\n').findIndex((each) => each.includes(check)) + 1;
  expect([status, stdout.match(/^\s*::error.*?::/gm)]).toEqual([
    1,
    [`::error file=${path.basename(repo.root)}/plan.md,line=${line},title=Step 1%3A FAIL::`],
  ]);
  expect(fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toMatch(
    /^Earlier\.\n# planrelay: failed[\s\S]*\*\*FAIL\*\* Step 1/,
  );
  expect(run('nowhere')).toMatchObject({ status: 2, stdout: expect.stringMatching(/^::error::git knows no revision/) });
});

describe('a plan that the merge base lacks under its name', () => {
  const WEAK = planText([[['a.txt'], 'test -e .']]);

  test.each([
    [['plan-edited'], WEAK],
    [[], START['plan.md']],
  ])('gives %j when the base has got one since', async (kinds, plan) => {
    const repo = branchWith(undefined, { 'a.txt': '', 'plan.md': plan });
    repo.git('switch', '-q', 'main');
    repo.write('plan.md', START['plan.md']);
    repo.commitAll('Agree on the plan');
    repo.git('switch', '-q', 'work');
    expect(reasons(await gate(repo))).toEqual(kinds);
  });

  test('is edited when the branch has renamed and changed it', async () => {
    const repo = branchWith({ 'old.md': START['plan.md'] }, { 'a.txt': '', 'plan.md': WEAK });
    repo.git('rm', '-q', 'old.md');
    expect(reasons(await gate(repo))).toEqual(['plan-edited']);
  });
});
