import { expect, test } from 'vitest';
import { applyPlan, buildReview, parseReviewRequest, readStatus } from '../../../src/index.js';
import { ACCEPT, loaded, planText, revise } from '../../support/runs.js';

const ONE = [[['a.txt'], 'grep -q one a.txt']];
const answer = (id, reply) => `Review: ${id}\n\n${reply}`;
const replacing = (old) =>
  planText([[['README.md'], 'grep -q Mine README.md']], {
    change: `In \`README.md\`:\n\n\`\`\`\n<<<<<<< SEARCH\n${old}\n=======\nMine.\n>>>>>>> REPLACE\n\`\`\`\n`,
  });

test('the id follows the run, its files and its results, and only its own verdict counts', async () => {
  const [repo, twin] = [await loaded(ONE), await loaded(ONE)];
  const { reviewId: first, markdown } = await repo.call(buildReview);
  expect(markdown).toContain(`Begin your reply with the line \`Review: ${first}\``);
  expect(parseReviewRequest(markdown).value.reviewId).toBe(first);
  expect((await repo.call(buildReview, { note: 'Again.', withPlan: true })).reviewId).toBe(first);
  expect((await twin.call(buildReview)).reviewId).not.toBe(first);

  repo.write('a.txt', 'one\n');
  const { reviewId } = await repo.call(buildReview);
  expect((await repo.call(readStatus)).reviewId).toBe(reviewId);
  for (const reply of [ACCEPT, revise(planText()), 'Verdict: REJECT']) {
    const report = await repo.load(answer(first, reply), { force: true });
    expect(report).toMatchObject({ ok: false, round: 1, phase: 'in_review', action: { reason: 'wrong_review' } });
  }
  expect((await repo.load(answer(reviewId, ACCEPT))).phase).toBe('accepted');
});

test('a correction may repeat the id of the review that its round came from, and no other', async () => {
  const repo = await loaded(ONE);
  const { reviewId } = await repo.call(buildReview);
  const apply = (id, old) => applyPlan(answer(id, revise(replacing(old))), { cwd: repo.root, prove: false });
  expect((await apply(reviewId, 'Absent.')).action.reason).toBe('edits_mismatch');
  expect((await apply('r-000000', 'A project.')).action.reason).toBe('wrong_review');
  expect([(await apply(reviewId, 'A project.')).round, repo.read('README.md')]).toEqual([2, 'Mine.\n']);
});
