import { expect, test } from 'vitest';
import { Pages } from '../../../src/hosts/mcp/pages.js';

/** All the pages of a result with this text and these fields. */
function pagesOf(text, fields = {}) {
  const pages = new Pages();
  const structuredContent = { verified: false, action: { instruction: 'judge it' }, markdown: text, ...fields };
  const all = [pages.fit({ content: [{ type: 'text', text }], structuredContent })];
  while (all.at(-1).structuredContent.nextPage) all.push(pages.read(all.at(-1).structuredContent.nextPage));
  return all;
}

test.each([
  ['one long line', 'x'.repeat(90_000)],
  ['characters that JSON escapes', '"\\\t'.repeat(20_000)],
  ['characters of two units', `x${'😀'.repeat(30_000)}`],
  ['a run of backticks', `x${'`'.repeat(36_000)}x`],
])('%s: every page fits, and together they are the text', (_name, text) => {
  const pages = pagesOf(text);
  const parts = pages.map(({ content }) => content[0].text.split('\n')[3]);
  expect(parts.join('')).toBe(text);
  expect(parts.every((part) => part.isWellFormed())).toBe(true);
  for (const { structuredContent } of pages) expect(JSON.stringify(structuredContent).length).toBeLessThan(35_000);
});

test('only the last page gives the next action', () => {
  const actions = pagesOf('a line\n'.repeat(6000)).map(({ structuredContent }) => structuredContent.action.instruction);
  expect(actions).toEqual([expect.stringContaining('`page` "1-2"'), 'judge it']);
});

test('a short text with long fields keeps the short ones', () => {
  const [page, ...more] = pagesOf('FAIL', { checks: ['x'.repeat(40_000)] });
  expect([Object.keys(page.structuredContent), more]).toEqual([['verified', 'action', 'markdown', 'nextPage'], []]);
});
