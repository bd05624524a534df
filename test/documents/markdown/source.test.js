import { expect, test } from 'vitest';
import { positionOf } from '../../../src/documents/markdown/block.js';
import { readSource } from '../../../src/documents/markdown/source.js';

const outline = (text) => readSource(text).blocks.map((block) => [block.kind, block.depth, block.text]);

test('outlines headings, nested items and code, leaving text as written', () => {
  expect(outline('## a __init__ <T>\n\n1. [ ] b\n   more\n   - c\n     ```\n     # d\n     ```\n\n***\n')).toEqual([
    ['heading', 0, 'a __init__ <T>'],
    ['text', 1, 'b'],
    ['text', 1, 'more'],
    ['text', 2, 'c'],
    ['code', 2, '# d'],
    ['rule', 0, '***'],
  ]);
});

test('code keeps its bytes', () => {
  const body = `+a\r\n+\u00a0\u200b• :contentReference[oaicite:0]{index=0}  \r\n \`\`\`\nCopy code\n${'- '.repeat(50)}\r`;
  expect(outline(`# Diff\n\`\`\`diff\n${body}\n\`\`\`\n`)[1]).toEqual(['code', 0, body]);
});

test('a file that is CRLF throughout loses its CRs', () => {
  expect(outline('# A\r\n```js\r\nb\r\nc\r\n```\r\n')[1]).toEqual(['code', 0, 'b\nc']);
});

test('joiners stay inside emoji, and citation marks inside code spans', () => {
  expect(outline('👩\u200d💻 a\u200db `[cite: 1]` [cite: 2]')).toEqual([['text', 0, '👩\u200d💻 ab `[cite: 1]`']]);
});

test('places count the characters that were taken out', () => {
  const [, block] = readSource('a\n\n\u200b- b【1†source】 \u200bc').blocks;
  expect(positionOf(block, block.text.indexOf('c'))).toEqual({ line: 3, column: 17, endLine: 3, endColumn: 18 });
});

test('an unclosed fence is a sign of a cut', () => {
  expect(readSource('# A\n\n```js\nb').problems).toMatchObject([{ ruleId: 'cut-off', line: 3 }]);
});

test.each([
  ['empty-document', '\ufeff \n\u200b'],
  ['document-too-large', '가'.repeat(200_000)],
  ['nesting-too-deep', `${'- '.repeat(33)}x`],
  ['nesting-too-deep', '>'.repeat(5000)],
  ['nesting-too-deep', Array.from({ length: 33 }, (_, depth) => `${'  '.repeat(depth)}- x`).join('\n')],
  ['document-too-complex', `- a\n${'  - b\n'.repeat(50_000)}`],
  ['document-too-complex', 'a\n'.repeat(25_001)],
])('refuses by name: %s', (ruleId, text) => {
  expect(readSource(text).refusal).toMatchObject({ ruleId, severity: 'error' });
});

test('reads nesting up to the limit', () => {
  expect(outline(`${'- '.repeat(32)}x`)).toEqual([['text', 32, 'x']]);
});
