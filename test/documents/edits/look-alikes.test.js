import { expect, test } from 'vitest';
import { block, fence, outcome } from './support.js';

test.each([
  ['say("Don’t")', 'say("Don\'t")', 'the file has ’ (U+2019)'],
  ['a = "x"', 'a = “x”', 'has “ (U+201C) where the file'],
  ['10\u00A0km', '10 km', 'the file has the invisible U+00A0'],
  ['a\u200Bb', 'ab', 'the invisible U+200B'],
  ['load()', 'l\u043Ead()', '(U+043E) where the file'],
  ['f(a，b)', 'f(a,b)', '， (U+FF0C)'],
  ['“Wait…”', '“Wait...”', '… (U+2026)'],
])('a refusal names the character by which %j differs from %j', (real, written, named) => {
  expect(outcome({ 'a.txt': `${real}\n` }, block('a.txt', written, 'x'))).toContain(named);
});

test.each([
  ['keeps curly quotes and dashes', '“a” — b\nn = 1\n', '"a" - b\nn = 2', '“a” — b\nn = 2\n'],
  ['keeps odd and trailing space', '1\u00A0km  \nn = 1\n', '1 km\nn = 2', '1\u00A0km  \nn = 2\n'],
  ['tells twins apart by their order', "it’s\nit's\nn = 1\n", "it's\nit's\nn = 2", "it’s\nit's\nn = 2\n"],
  ['may add typography', 'Wait...\nn = 1\n', 'Wait…\nn = 2', 'Wait…\nn = 2\n'],
  ['may flatten, if it does nothing else', 'f(“a”)\r\n', 'f("a")', 'f("a")\r\n'],
])('a whole file %s', (_, old, text, result) => {
  expect(outcome({ 'a.txt': old }, 'Replace all of `a.txt` with:', fence(text))).toEqual({ 'a.txt': result });
});
