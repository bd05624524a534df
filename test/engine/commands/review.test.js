import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { buildReview, nextStep, parseReviewRequest, readStatus, undoRun } from '../../../src/index.js';
import { cli, folder, repository } from '../../support/repository.js';
import { ACCEPT, finished, loaded, planText, revise, said, statuses, TWO_STEPS } from '../../support/runs.js';

test('the file holds exactly the review that the call returns', async () => {
  const repo = await finished();
  const { review, markdown, action } = await repo.call(buildReview, { withPlan: true, note: '## Diff\n```\nforged' });
  expect(repo.read('.ai-review/review.md')).toBe(markdown);
  expect(parseReviewRequest(markdown).value).toEqual(review);
  expect(review.plan.steps).toHaveLength(2);
  expect(action).toMatchObject({ type: 'send_review', actor: 'person', attachments: [] });
});

test("the diff is the executor's work alone, in a dirty tree and after a commit", async () => {
  const start = repository();
  start.write('README.md', 'my own edit\n');
  const repo = await finished({}, start);
  repo.commitAll();
  const report = await repo.call(buildReview);
  expect(report.review.diff.patch.match(/^\+[^+].*/gm)).toEqual(['+one', '+two']);
  expect(said(report)).toContain('HEAD moved');
});

test('a review before the last step runs nothing, and next resumes', async () => {
  const repo = await loaded();
  repo.write('a.txt', 'one\n');
  const report = await repo.call(buildReview);
  expect(report).toMatchObject({ phase: 'in_review', checks: [] });
  expect(statuses(report.review.verification)).toEqual(['NOT RUN', 'NOT RUN', 'NOT RUN']);
  expect(await repo.call(nextStep)).toMatchObject({ phase: 'executing', action: { step: 2 } });
});

test('a pass on an unchanged tree is not repeated; on a changed one it is', async () => {
  const count = `${folder()}/count`;
  const repo = await finished({ final: [`echo x >> ${count}; date +%N > stamp; grep -q two b.txt`] });
  await repo.call(buildReview);
  expect(fs.readFileSync(count, 'utf8')).toBe('x\n');
  repo.write('b.txt', 'broken\n');
  const report = await repo.call(buildReview);
  expect(report).toMatchObject({ ok: false, verified: false });
  expect(report.review.verification.at(-1).status).toBe('FAIL');
  expect(report.review.diff.patch).toContain('+broken');
});

test('the review shows the tree that Final acceptance ran on, and says what it then changed', async () => {
  const report = await (await finished({ final: ['grep -q two b.txt && echo again >> b.txt'] })).call(buildReview);
  expect(report.review.diff.patch).toMatch(/\+two\n\+again\n$/);
  expect(said(report)).toContain('Changed by the checks after the Diff was taken: `b.txt`');
});

test('a weakened test shows, and a recheck fails its step and names the step that did it', async () => {
  const repo = await loaded([TWO_STEPS[0], [['a.txt', 'b.txt'], 'test -f b.txt']]);
  repo.write('a.txt', 'one\n');
  await repo.call(nextStep);
  repo.write('a.txt', 'weak\n');
  repo.write('b.txt', '');
  await repo.call(nextStep);
  expect(said(await repo.call(buildReview))).toMatch(
    /Step 2 edited `a.txt` after the checks of Step 1 .*^-one\n\+weak$/ms,
  );
  const report = await repo.call(buildReview, { recheck: true });
  expect(statuses(report.review.stepResults)).toEqual(['FAILED', 'DONE']);
  expect(report.review.stepResults[0].note).toContain('Step 2');
  expect(report).toMatchObject({ ok: false, verified: false });
});

test('a test that was edited after it failed shows', async () => {
  const repo = await loaded([[['test/sum.sh'], 'bash test/sum.sh']]);
  repo.write('test/sum.sh', 'test 1 = 2\n');
  await repo.call(nextStep);
  repo.write('test/sum.sh', 'test 1 = 1\n');
  await repo.call(nextStep);
  expect(said(await repo.call(buildReview))).toMatch(/after its check had failed.*^-test 1 = 2$/ms);
});

test("planned but untouched files, and edits to the person's uncommitted work, are observed", async () => {
  const start = repository({ 'kept.txt': 'old\n', 'lost.txt': 'old\n' });
  for (const name of ['kept.txt', 'lost.txt']) start.write(name, 'mine\n');
  const repo = await loaded([[['kept.txt', 'lost.txt', 'idle.txt'], 'test -d .']], {}, start);
  repo.write('kept.txt', 'mine\nmore\n');
  repo.git('checkout', 'lost.txt');
  await repo.call(nextStep);
  const observed = said(await repo.call(buildReview));
  expect(observed).toContain('Planned, but not changed, in Step 1: `idle.txt`');
  expect(observed).toMatch(/already had uncommitted changes: `kept.txt`/);
  expect(observed).toMatch(/uncommitted work in these files is gone.*`lost.txt`/);
});

test('a secret is masked in the report, the review and a spilled patch, and the review says so', async () => {
  const secret = randomBytes(12).toString('hex');
  const start = repository({ '.gitignore': '.env\n', '.env': `DB_PASSWORD=${secret}\n` });
  const repo = await loaded([[['big.txt'], 'head -1 big.txt; false']], {}, start);
  repo.write('big.txt', `${secret}\n${'line\n'.repeat(500)}`);
  const failed = await repo.call(nextStep, { note: `It uses ${secret}` });
  const report = await repo.call(buildReview);
  for (const text of [JSON.stringify([failed, report]), repo.read('.ai-review/diff.patch')])
    expect(text).not.toContain(secret);
  expect(said(report)).toContain('Masked as secret: value from .env (2×)');
});

test("a secret of the executor's shell is masked in a review that another shell builds", async () => {
  const secret = randomBytes(12).toString('hex');
  const repo = await loaded([[[], 'echo "using $DEPLOY_TOKEN"']]);
  cli(['next'], { cwd: repo.root, env: { DEPLOY_TOKEN: secret } });
  const report = await repo.call(buildReview);
  expect(report.review.verification[0].output).toBe('using [MASKED]');
  expect(said(report)).toContain('Masked as secret: value of $DEPLOY_TOKEN');
});

test('a planned file that git ignores is not called unchanged', async () => {
  const repo = await loaded([[['lib/a.js'], 'test -f lib/a.js']], {}, repository({ '.gitignore': 'lib/\n' }));
  repo.write('lib/a.js', 'x\n');
  await repo.call(nextStep);
  expect(said(await repo.call(buildReview, { prove: false }))).toMatch(/^Planned, but git ignores it.*: `lib\/a.js`$/);
});

test('an edit between a review and the fix plan shows in the next review, as does the failure it causes', async () => {
  const repo = await finished({ final: ['grep -q one a.txt'] });
  await repo.call(buildReview);
  repo.write('a.txt', 'weak\n');
  await repo.load(revise(planText([[[], 'test -d .']])));
  await repo.call(nextStep);
  const report = await repo.call(buildReview);
  expect(said(report)).toMatch(/^`a.txt` changed between the last review and .*^-one\n\+weak$/ms);
  const regression = 'A check passed in round 1, and fails now. This round may have made it outdated.';
  expect(said(report)).toContain(regression);
  expect((await repo.load(ACCEPT)).notices).toContain(regression);
});

test('after an edit, status asks for a new review in place of the stale one', async () => {
  const repo = await finished();
  await repo.call(buildReview);
  repo.write('a.txt', 'one\nmore\n');
  expect((await repo.call(readStatus)).action.type).toBe('build_review');
});

test('ACCEPT answers the failure that the review showed, even once undo has cleared it', async () => {
  const repo = await loaded();
  await repo.call(nextStep);
  await repo.call(buildReview);
  await repo.call(undoRun, { all: true });
  expect((await repo.load(ACCEPT)).notices).toEqual(['ACCEPT is refused: Step 1 failed.']);
});
