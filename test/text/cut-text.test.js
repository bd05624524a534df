import { expect, test } from 'vitest';
import { cutText, keepTail } from '../../src/text/cut-text.js';

test.each([
  ['one two three', 13, 'one two three'],
  ['one two three', 8, 'one two…'],
  ['one two three', 7, 'one…'],
  ['key ghp_0123456789abcdef', 20, 'key…'],
  ['a'.repeat(50), 20, '[50 characters]'],
  ['为购物车添加折扣功能', 5, '为购物车…'],
  ['ok 😀😀😀', 5, 'ok…'],
])('%j within %i characters is %j', (text, limit, cut) => {
  expect(cutText(text, limit)).toBe(cut);
});

test.each([
  ['one\ntwo', 7, 'one\ntwo'],
  ['one\ntwo\nthree', 10, '…\ntwo\nthree'],
  ['one\nFAIL: a very long command', 14, '…\nFAIL: a very…'],
])('the end of %j within %i characters is %j', (text, limit, cut) => {
  expect(keepTail(text, limit)).toBe(cut);
});
