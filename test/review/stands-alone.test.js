import { expect, test } from 'vitest';
import { buildReview, nextStep, parseReviewRequest } from '../../src/index.js';
import { finished, planText, revise, said } from '../support/runs.js';

async function fix(repo, reply, file, text) {
  const { reviewId } = await repo.call(buildReview);
  await repo.load(
    `Review: ${reviewId}\n\n${reply(planText([[[file], `test -s ${file}`]], { goal: `Write ${file}.` }))}`,
  );
  repo.write(file, text);
  await repo.call(nextStep);
}

test('with the plan, a review holds the findings of every round and one diff of all', async () => {
  const repo = await finished();
  await fix(repo, revise, 'c.txt', 'three\n');
  await fix(repo, (plan) => `It still lacks a four.\n\nVerdict: REVISE\n\n${plan}`, 'd.txt', 'four\n');
  const report = await repo.call(buildReview, { withPlan: true });
  const { review, markdown, action } = report;
  expect(review.earlierFindings).toMatchInlineSnapshot(`
    "The "Do not" list of round 1 binds every round:
    - Add a dependency

    Round 2 was answered with REVISE.

    It still lacks a four.

    Verdict: REVISE

    The goal of that fix plan: Write d.txt.

    Round 1 was answered with REVISE.

    1. **HIGH** b.txt:1
       - Evidence: it stops at two.
       - Fix: add three.

    Verdict: REVISE

    The goal of that fix plan: Write c.txt."
  `);
  expect(markdown.match(/^\+\w+$/gm)).toEqual(['+one', '+two', '+three', '+four']);
  expect(said(report)).toBe('The Diff holds all 3 rounds together. The rest is of this round, which changed `d.txt`.');
  expect([action.attachments, review.cumulativePatchPath, review.plan.goal]).toEqual([[], undefined, 'Write d.txt.']);
  expect(parseReviewRequest(markdown).value).toEqual(review);
  expect(new Set(markdown.match(/r-[\da-f]{6}/g))).toEqual(new Set([report.reviewId]));

  const brief = (await repo.call(buildReview)).review;
  expect([brief.diff.patch.match(/^\+\w+$/gm), brief.earlierFindings]).toEqual([['+four'], undefined]);
});

test("a diff of all rounds does not hide what this round took out of an earlier round's test", async () => {
  const repo = await finished();
  await fix(repo, revise, 'a.test.js', 'assert(a);\nassert(b);\n');
  await fix(repo, (plan) => revise(plan).replace('two', 'b'), 'a.test.js', 'assert(a);\n');
  expect(said(await repo.call(buildReview, { withPlan: true }))).toMatch(
    /This round edited `a.test.js`.*^-assert\(b\);$/ms,
  );
});

test('a secret in the findings or the plan is masked in the value as in the text', async () => {
  const repo = await finished();
  const secret = 'DB_PASSWORD=Xk29vLq8ZpT4';
  await fix(
    repo,
    (plan) => revise(plan.replace('Part 1', secret).replace('A small', secret)).replace('it stops', secret),
    'c.txt',
    'c\n',
  );
  const { review, markdown } = await repo.call(buildReview, { withPlan: true });
  expect(JSON.stringify(review) + markdown).not.toContain('Xk29');
  expect(review.plan.context).toBe('DB_PASSWORD=[MASKED] project.');
});
