import { describe, expect, it } from 'vitest';
import { parseReviewRequest } from '../../../src/documents/review-request/parse.js';
import { applyPlan, buildReview, reviewBranch, runPlan, summarizeRun } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { ACCEPT, planText, revise, said } from '../../support/runs.js';

const replace = (old, fresh) => `Replace every \`${old}\` with \`${fresh}\`.`;
const applyIn = (repo, text, prove = false) => applyPlan(text, { cwd: repo.root, prove });

describe('a Diff that leaves files out', () => {
  it.each([[[]], [['a.txt']]])('counts them in its own section, beside %j', async (others) => {
    const repo = repository({ 'package-lock.json': 'old\n'.repeat(60), 'a.txt': 'old\n' });
    const plan = planText([[['package-lock.json', ...others], 'test -d .']], { change: replace('old', 'new') });
    const { markdown, review } = await applyIn(repo, plan);
    const section = markdown.split('## Diff')[1].split('\n## ')[0];
    expect(section).toMatch(/Changed but not shown:\n\n- \+60 -60: `package-lock.json`/);
    expect(section).not.toContain('No changes');
    expect(parseReviewRequest(markdown).value).toEqual(review);
  });
});

it('sends the rename of a folder back to the chat, with a form that works', async () => {
  const repo = repository({ 'old/a.txt': 'a\n' });
  const planOf = (change) => planText([[['old/', 'new/'], 'test -f new/a.txt']], { change });
  const { action } = await applyIn(repo, planOf('Rename `old` to `new`.'));
  expect(action.reason).toBe('edits_mismatch');
  expect(repo.read(action.message)).toContain('Execute `mv old new`.');
  expect((await applyIn(repo, planOf('Execute `mv old new`.'))).verified).toBe(true);
});

describe('a Final acceptance that failed before the work', () => {
  const files = { 'a.txt': 'old\n', 'suite.sh': 'echo "Error: broken"; exit 1\n' };
  const first = (final) => planText([[['a.txt'], 'grep -q one a.txt']], { change: replace('old', 'one'), final });
  const fix = revise(planText([[['a.txt'], 'grep -q two a.txt']], { change: replace('one', 'two') }));

  it('is called that at once and in the next round, and is forgotten after the run', async () => {
    const repo = repository(files);
    const failed = await applyIn(repo, first(['sh suite.sh']), true);
    expect(failed.notices.join('\n')).toMatch(/`sh suite.sh` failed before the work too.*next --waive/);
    await buildReview({ cwd: repo.root, prove: false });
    expect(said(await applyIn(repo, fix, true))).toMatch(/next --waive[\s\S]*`sh suite.sh` failed before the work too/);
    const accepted = await applyIn(repo, ACCEPT);
    expect(accepted.notices.join('\n')).toContain('`sh suite.sh` had not passed when the run ended.');
    const questions = await applyIn(repo, '# Questions\n\n## Files to see\n\n- `a.txt`\n');
    expect(questions).toMatchObject({
      action: { reason: 'answers_ready' },
      notices: ['Attached: a.txt'],
      reasonsAgainst: [],
    });
  });

  it('is not claimed of a check that the work broke', async () => {
    const { action, notices } = await applyIn(repository(files), first(['grep -q old a.txt']), true);
    expect(action.reason).toBe('check_failed');
    expect(notices.join('\n')).not.toContain('before the work');
  });
});

it("a refused plan says nothing of an open run's reasons", async () => {
  const repo = repository();
  repo.write('a.txt', 'one\n');
  expect((await reviewBranch({ cwd: repo.root, base: 'HEAD', prove: false })).reasonsAgainst).toHaveLength(1);
  const refused = await runPlan('# Implementation Plan\n\n## Goal\n\nNone.\n', { cwd: repo.root });
  expect(refused).toMatchObject({ ok: false, reasonsAgainst: [], owed: [], steps: [] });
  expect(refused.notices.join('\n')).not.toContain('No check was given');
});

it('the commit message lists a step that a later round mended', async () => {
  const repo = repository({ 'a.txt': 'old\n' });
  const check = 'grep -q good a.txt';
  await applyIn(repo, planText([[['a.txt'], check]], { change: replace('old', 'typo') }));
  await buildReview({ cwd: repo.root, prove: false });
  const fix = planText([[['a.txt'], check]], { change: replace('typo', 'good') }).replace('Part 1', 'Mend it');
  await applyIn(repo, revise(fix));
  expect((await summarizeRun({ cwd: repo.root })).text).toContain('- Part 1\n\nAfter the review:\n- Mend it\n');
});

it.each([
  ['', false],
  ['// edited\n', true],
])('a moved test with the addition %j may have been weakened: %s', async (addition, isDoubted) => {
  const test = "import test from 'node:test';\ntest('holds', () => {});\n";
  const repo = repository({ 'old/a.test.mjs': test });
  repo.git('mv', 'old', 'new');
  repo.write('new/a.test.mjs', test + addition);
  const report = await runPlan(planText([[['old/', 'new/'], 'test -d new']]), { cwd: repo.root, prove: true });
  expect(said(report).includes('weakens no test')).toBe(isDoubted);
});

it('a test that moves with its code is not said to fail on the new code', async () => {
  const test = "import test from 'node:test';\nimport './a.mjs';\ntest('holds', () => {});\n";
  const repo = repository({ 'old/a.test.mjs': test, 'old/a.mjs': 'export {};\n' });
  repo.git('mv', 'old', 'new');
  const report = await runPlan(planText([[['old/', 'new/'], 'node --test']]), { cwd: repo.root, prove: true });
  expect(report.verified).toBe(true);
  expect(said(report)).not.toMatch(/old tests fail|weakens no test/);
});

it('a script that was to fail first is not tried without the change', async () => {
  const repo = repository({ 'a.txt': 'old\n' });
  repo.write('a.txt', 'new\n');
  repo.write('check.sh', 'grep -q new a.txt\n');
  const steps = [
    [['check.sh'], ['sh check.sh', 'exit 1']],
    [['a.txt'], 'sh check.sh'],
  ];
  const { proof } = await runPlan(planText(steps), { cwd: repo.root, prove: true });
  expect(proof.map(({ step, without }) => [step, without])).toEqual([[2, 'fails']]);
});

it('the review of a branch names apply for the reply', async () => {
  const repo = repository();
  repo.write('a.txt', 'one\n');
  expect((await reviewBranch({ cwd: repo.root, base: 'HEAD', prove: false })).action.command).toBe('planrelay apply');
});
