import { expect, test } from 'vitest';
import { forPlan } from '../../src/run/shown/record.js';
import { addView, compareView, digestOf, followChange, isWhole, viewOfLines } from '../../src/run/shown/view.js';

const lines = (digest, from, to) => viewOfLines(digest, 10, { from, to });

test.each([
  ['parts that cover a text', [lines('a', 1, 4), lines('a', 8, 10), lines('a', 4, 7)], true],
  ['parts with a gap', [lines('a', 1, 4), lines('a', 6, 10)], false],
  ['parts of two texts', [lines('a', 1, 5), lines('b', 6, 10)], false],
  ['a part after the whole', [lines('a', 1, 10), lines('a', 2, 3)], true],
  ['a part of a newer text', [lines('a', 1, 10), lines('b', 2, 3)], false],
  ["a part of the chat's own change", [followChange(lines('a', 1, 10), 'b'), lines('b', 2, 3)], true],
  ['parts before and after a change', [followChange(lines('a', 1, 5), 'b'), lines('b', 6, 10)], false],
])('whether the chat has seen all of a file after %s', (_, views, whole) => {
  expect(isWhole(views.reduce(addView))).toBe(whole);
});

test("a step's change is not followed on top of someone else's", () => {
  const after = (found) => followChange(compareView(lines('a', 1, 10), found), 'c').digests;
  expect([after('a'), after('b')]).toEqual([['a', 'c'], ['a']]);
});

test('line ends and a byte order mark make no other text', () => {
  expect(digestOf('\ufeffa\r\nb\r\n')).toBe(digestOf('a\nb\n'));
});

test.each([
  ['the same plan', { run: '1', message: 'm' }, ['known']],
  ['the same plan in a new run', { run: '2', message: 'm' }, ['known']],
  ['a fix plan', { run: '1', message: 'n' }, ['known', 'asked', 'reviewed']],
  ['a new job', { run: '2', message: 'n' }, ['asked']],
])('%s is held to what it can have been written from', (_, basis, files) => {
  const view = lines('a', 1, 10);
  const record = {
    basis: { run: '1', message: 'm' },
    known: new Map([['known', view]]),
    sent: new Map(Object.entries({ asked: view, reviewed: { ...view, isFromReview: true } })),
  };
  expect([...forPlan(record, basis).known.keys()]).toEqual(files);
});
