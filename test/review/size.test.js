import { expect, test } from 'vitest';
import { buildReview, parsePlan, parseReviewRequest } from '../../src/index.js';
import { fitReview } from '../../src/review/size/fit.ts';
import { finished, planText, said } from '../support/runs.js';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const check = (more) => ({
  step: null,
  command: 'true',
  expected: '',
  status: 'PASS',
  exitCode: 0,
  reason: '',
  output: '',
  ...more,
});
const SMALL = {
  goal: 'Go.',
  stepResults: [{ title: 'Do', status: 'DONE', note: '' }],
  diff: { kind: 'inline', patch: '' },
  verification: [check()],
  deviations: [],
};
const PLAN = parsePlan(planText()).value;

test('a review that fits is left as it is', () => {
  expect(fitReview({ ...SMALL, plan: PLAN })).toMatchObject({ review: { ...SMALL, plan: PLAN }, isCut: false });
});

test.each([
  ['a goal', { goal: '😀'.repeat(200_000) }, 'parts of long texts'],
  ['a goal of many lines', { goal: `${'- a\n'.repeat(30_000)}end` }, 'parts of long texts'],
  ['findings', { earlierFindings: '```\n'.repeat(200_000) }, 'parts of long texts'],
  ['a command', { verification: [check({ command: 'x'.repeat(600_000) })] }, 'parts of long texts'],
  ['notes', { deviations: times(400, () => ({ source: 'claimed', text: '가'.repeat(2000) })) }, 'notes (300 claimed)'],
  [
    'steps',
    { stepResults: times(4000, () => ({ title: 'x'.repeat(150), status: 'DONE', note: '' })) },
    'steps (3550 DONE)',
  ],
  ['a plan', { plan: { ...PLAN, context: 'x'.repeat(500_000) } }, 'the plan'],
])('with too much of %s it still fits, reads back, and says what it left out', (_, more, leftOut) => {
  const { review, markdown, isCut } = fitReview({ ...SMALL, ...more });
  expect([isCut, Buffer.byteLength(markdown) <= 150 * 1024]).toEqual([true, true]);
  expect(parseReviewRequest(markdown).value).toEqual(review);
  expect(review.deviations[0].text).toContain(leftOut);
});

test('a failure is the last thing to be left out', () => {
  const failure = check({ status: 'FAIL', exitCode: 1, output: 'the cause' });
  const passes = times(2000, (at) => check({ command: `echo ${at}`, output: 'x'.repeat(500) }));
  expect(fitReview({ ...SMALL, verification: [...passes, failure] }).review.verification.at(-1)).toEqual(failure);
});

test('what was left out is attached', async () => {
  const repo = await finished();
  expect((await repo.call(buildReview)).action.attachments).toEqual([]);
  const report = await repo.call(buildReview, { note: `${'word '.repeat(120_000)}last` });
  expect(report.action.attachments).toEqual(['.ai-review/whole-review.json']);
  expect(said(report)).toContain('All of it is in `.ai-review/whole-review.json`');
  expect(JSON.parse(repo.read('.ai-review/whole-review.json')).deviations.at(-1).text).toMatch(/word last$/);
  expect(repo.cli('validate', '.ai-review/review.md').status).toBe(0);
});
