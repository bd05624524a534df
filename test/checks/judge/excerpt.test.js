import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { excerptOf } from '../../../src/checks/judge/excerpt.js';
import { plainText } from '../../../src/text/plain-text.js';

const filler = (count) =>
  Array.from({ length: count }, (_, index) => `ok ${index} - handles Error: ${index}\n`).join('');

it('keeps short output whole', () => {
  expect(excerptOf('a\n\n  b\n')).toBe('a\n\n  b');
});

it.each([
  ['vitest', '2 is not 3'],
  ['jest', '2 is not 3'],
  ['node-tap', '2 is not 3'],
  ['pytest', 'AssertionError: 2 != 3'],
  ['go', '2 is not 3'],
  ['cargo', 'left: 2'],
])("finds %s's failing assertion in the middle, and keeps the end", (runner, assertion) => {
  const failure = readFileSync(new URL(`../../../fixtures/runner-output/${runner}-mixed.txt`, import.meta.url), 'utf8');
  const excerpt = excerptOf(`${filler(500)}${plainText(failure)}${filler(500)}the end`);
  expect(excerpt).toContain(assertion);
  expect(excerpt.endsWith('the end')).toBe(true);
  expect(excerpt.split('\n').length).toBeLessThanOrEqual(60);
  expect(excerpt.length).toBeLessThanOrEqual(3000);
});

it.each(['node-tap', 'node-spec'])("leaves out Node's own stack frames, also from %s's short output", (runner) => {
  const output = readFileSync(new URL(`../../../fixtures/runner-output/${runner}-mixed.txt`, import.meta.url), 'utf8');
  expect(output).toContain('(node:internal/');
  expect(excerptOf(output)).toContain('2 is not 3');
  expect(excerptOf(output)).not.toContain('(node:');
});

it("keeps the project's frames, and the brace after the last frame", () => {
  const own = 'Error: x\n    at add (/shop/cart.js:1:9)\n';
  const frames =
    '    at async Promise.all (index 0)\n    at Function.run [as runMain] (node:internal/run_main:1:2) {\n';
  expect(excerptOf(`${own}${frames}}`)).toBe(`${own}{\n}`);
});

it('never cuts a word, which may be a secret', () => {
  expect(excerptOf(`token ${'s'.repeat(5000)}\n${'t'.repeat(5000)}`)).toBe('token…\n[5000 characters]');
});

it('never keeps a part of a private key', () => {
  const marker = (edge) => `-----${edge} PRIVATE KEY-----\n`;
  const excerpt = excerptOf(`${marker('BEGIN')}${'body\n'.repeat(80)}${marker('END')}done`);
  expect(excerpt).toBe('[a private key is omitted]\ndone');
});
