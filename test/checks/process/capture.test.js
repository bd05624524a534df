import { expect, test } from 'vitest';
import { Capture } from '../../../src/checks/process/capture.js';

function captured(text, limit = 2 ** 20) {
  const capture = new Capture(limit);
  capture.add(Buffer.from(text));
  return capture.read();
}
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => `${from + index}\n`).join('');

test.each(['', 'no line end', '\n', 'a\nb', numbers(1, 40_000)])('text %# is kept whole', (text) => {
  expect(captured(text)).toEqual({ text, truncated: false });
});

test('of too many lines, the first and last 20,000 are kept', () => {
  const text = `${numbers(1, 20_000)}[... output omitted ...]\n${numbers(20_002, 40_001)}`;
  expect(captured(numbers(1, 40_001))).toEqual({ text, truncated: true });
});

test('of too many bytes, only whole lines are kept', () => {
  expect(captured('one\ntwo\nthree\nfour\nfive', 12).text).toBe('one\n[... output omitted ...]\nfive');
  expect(captured('x'.repeat(13), 12)).toEqual({ text: '[... output omitted ...]\n', truncated: true });
});
