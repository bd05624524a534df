import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { renderReviewReply } from '../../../src/documents/review-reply/render.js';
import { PLAN } from '../arbitraries.js';
import { problems } from '../fixtures.js';

const FINDING = '- **LOW** `a.js:2` — it is vague.\n  Fix: name the limit.';
const findings = [{ severity: 'LOW', location: 'a.js:2', evidence: 'it is vague.', fix: 'name the limit.' }];
const read = (text) => parseDocument(text).value.value;

test.each([
  'Review: r-1a2b3c',
  '**Review:** `r-1a2b3c`',
  '**Review: r-1a2b3c**',
  '`Review: r-1a2b3c`',
  '## Review: r-1a2b3c',
  '# Code Review (r-1a2b3c)',
  '> Review: r-1a2b3c',
  'Review ID: "R‑1A2B3C".',
  '```text\nReview: r-1a2b3c\n```',
  '## Review\n\nr-1a2b3c',
  '리뷰: r-1a2b3c',
  'レビュー：r-1a2b3c',
  'Revisión: r-1a2b3c',
  'Ревью: r-1a2b3c',
])('%j gives the id, wherever it stands', (line) => {
  const value = { reviewId: 'r-1a2b3c', findings, verdict: 'ACCEPT' };
  expect(read(`${line}\n\n${FINDING}\n\nVerdict: ACCEPT`)).toEqual(value);
  expect(read(`${FINDING}\n\n${line}\n\nVerdict: ACCEPT`)).toEqual(value);
  expect(read(`${FINDING}\n\nVerdict: ACCEPT\n\n${line}`)).toEqual(value);
});

test('the verdict may share the line', () => {
  expect(read('Review: r-1a2b3c — Verdict: ACCEPT')).toEqual({ reviewId: 'r-1a2b3c', findings: [], verdict: 'ACCEPT' });
});

test.each(['Review: looks good', 'Review: r-1a2b3c4', 'Previous review: r-1a2b3c', 'It mends what r-1a2b3c found.'])(
  '%j gives no id',
  (line) => {
    expect(read(`${line}\n\nVerdict: ACCEPT`)).toStrictEqual({ findings: [], verdict: 'ACCEPT' });
  },
);

test('an id may be repeated, but two ids are an error', () => {
  const twice = (id) => parseDocument(`Review: r-1a2b3c\n\nVerdict: ACCEPT\n\nReview: ${id}`);
  expect(problems(twice('r-1a2b3c'))).toEqual([]);
  expect(problems(twice('r-ffffff'))).toEqual(['5:9 error conflicting-review-ids']);
});

test('an id after the fix plan is no part of the plan', () => {
  const reply = { findings, verdict: 'REVISE', plan: PLAN };
  const withId = { reviewId: 'r-1a2b3c', ...reply };
  expect(read(`${renderReviewReply(reply)}\nReview: r-1a2b3c\n`)).toEqual(withId);
  expect(read(renderReviewReply(withId))).toEqual(withId);
});
