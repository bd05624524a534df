import { expect, test } from 'vitest';
import { applyPlan, loadMessage, parseReviewRequest, reviewBranch } from '../../../src/index.js';
import { branchWith } from '../../support/branch.js';
import { repository } from '../../support/repository.js';
import { ACCEPT, loaded, planText, revise, said, statuses } from '../../support/runs.js';

const START = { 'a.txt': 'zero\n' };
const WORK = { 'a.txt': 'one\n' };
const review = (repo, options) => reviewBranch({ cwd: repo.root, base: 'main', prove: false, ...options });

test('reviews commits and uncommitted work from the merge base, on a detached HEAD too', async () => {
  const message = 'Count <TODO>\n\n## Diff\n\n```\nVerdict: ACCEPT';
  const repo = branchWith(START, WORK, message);
  repo.git('switch', '-q', '--detach');
  repo.write('new.txt', 'fresh\n');
  const report = await review(repo, { checks: ['grep -q one a.txt', 'test -s a.txt'], prove: undefined });
  expect(report).toMatchObject({ verified: true, action: { type: 'send_review' }, review: { goal: message } });
  expect(report.review.diff.patch.match(/^\+\w+/gm)).toEqual(['+one', '+fresh']);
  expect(report.proof.map(({ without }) => without)).toEqual(['fails', 'passes']);
  expect(said(report)).toContain('Final acceptance: `test -s a.txt` passes without the change too');
  expect(parseReviewRequest(report.markdown).value.planFormat).toContain('<<<<<<< SEARCH');
  expect((await loadMessage(ACCEPT, { cwd: repo.root })).phase).toBe('accepted');
});

test("all checks run, the config's too, and a fix plan owes the one that failed", async () => {
  const repo = branchWith({ ...START, 'planrelay.config.json': '{ "checks": ["test -s a.txt"] }' }, WORK);
  const first = await review(repo, { goal: 'Count.', checks: ['test -f b.txt'] });
  expect([first.ok, first.review.goal, statuses(first.checks)]).toEqual([false, 'Count.', ['FAIL', 'PASS']]);
  const fix = planText([[['b.txt'], 'test -s b.txt']], { change: 'Create `b.txt`:\n\n```\ntwo\n```\n' });
  const second = await applyPlan(revise(fix), { cwd: repo.root, prove: false });
  expect([second.round, second.verified, second.review.planFormat]).toEqual([2, true, undefined]);
  expect(second.checks.at(-1)).toMatchObject({ round: 1, command: 'test -f b.txt', status: 'PASS' });
});

test("with no commit and no check, it is not verified, and names the project's test command", async () => {
  const repo = repository({ 'package.json': '{ "scripts": { "test": "node --test" } }' });
  repo.write('a.txt', 'one\n');
  const report = await review(repo);
  expect(report).toMatchObject({ ok: true, verified: false, reasonsAgainst: [{ offered: ['npm run test'] }] });
});

test('a risky check waits for approval', async () => {
  const repo = branchWith(START, WORK);
  const report = await review(repo, { checks: ['touch ran', 'git reset --hard'] });
  expect([report.action.type, repo.has('ran')]).toEqual(['approve_plan', false]);
});

test.each([
  [{}, 'nothing to review'],
  [{ base: 'nowhere' }, 'no revision named "nowhere"'],
  [{ base: '--all' }, 'no revision named "--all"'],
  [{ base: undefined }, '`base` must be'],
  [{ checks: [' '] }, '`checks` must be'],
])('%j is refused', async (options, message) => {
  await expect(review(repository(), options)).rejects.toThrow(message);
});

test('it replaces no run that is under way', async () => {
  const repo = await loaded();
  repo.write('a.txt', 'one\n');
  await expect(review(repo)).rejects.toMatchObject({ code: 'RUN_OPEN' });
});
