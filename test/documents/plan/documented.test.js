import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findCodeSpans } from '../../../src/documents/markdown/inline.js';
import { parsePlan } from '../../../src/documents/plan/parse.js';
import { planOf } from './support.js';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const PAGE = read('docs/plan-format.md');
const [, EXAMPLE] = /^````markdown\n([\s\S]+?)^````$/m.exec(PAGE);

/** The cells of each row of the table whose head starts with `head`. */
function rowsOf(head) {
  const [table] = PAGE.slice(PAGE.indexOf(`\n| ${head}`) + 1).split('\n\n');
  return table
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}
const codeOf = (row) => row.map((cell) => findCodeSpans(cell)[0].value);
const firstStepWith = (label, value) =>
  planOf(EXAMPLE.replace(new RegExp(`(?<=- ${label}: ).*`), () => value)).steps[0];

const RARER_FILES = [
  ['`a.ts`, `docs/my notes.md`', '["a.ts", "docs/my notes.md"]'],
  ['`a.ts:10-20`, but not `b.ts`', '["a.ts"]'],
  ['`a.ts`, `b.ts` (read-only)', '["a.ts"]'],
  ['same as Step 1', 'null'],
];
const RARER_CHECKS = [
  ['`npm test` → 2 passed', 'npm test', '2 passed'],
  ['grep -c "a -> b" x.c => prints 1', 'grep -c "a -> b" x.c', 'prints 1'],
  ['npm test, all green', 'npm test', 'all green'],
  ['`npm test  # 4 passed`', 'npm test  # 4 passed', '4 passed'],
  ['make sure the page loads', 'null', 'make sure the page loads'],
  ['`make deploy` is documented', 'null', '`make deploy` is documented'],
  ['`npm test` (from `web/`) → 2 passed', 'cd web && npm test', '2 passed'],
];

test('the example is read with nothing to say', () => {
  expect(parsePlan(EXAMPLE)).toMatchObject({ ok: true, diagnostics: [] });
});

test.each([...rowsOf('after `Files:`').map(codeOf), ...RARER_FILES])('Files: %s', (written, files) => {
  expect(firstStepWith('Files', written).files).toEqual(JSON.parse(files));
});

test.each([...rowsOf('after `Verify:`').map(codeOf), ...RARER_CHECKS])('Verify: %s', (written, command, expected) => {
  expect(firstStepWith('Verify', written).verify).toEqual([{ command: command === 'null' ? null : command, expected }]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('the names in column %i give the same plan', (column) => {
  const translated = rowsOf('English').reduce(
    (text, row) => text.replace(new RegExp(`(?<=[#-] )${row[0]}(?=:|$)`, 'gm'), row[column]),
    EXAMPLE,
  );
  expect(planOf(translated)).toEqual(planOf(EXAMPLE));
});

test('every rule id of the reader is listed', () => {
  const markdown = readdirSync(new URL('../../../src/documents/markdown', import.meta.url), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/documents/markdown/${name}`);
  const source = ['src/documents/plan/problems.ts', ...markdown].map(read).join('\n');
  const ids = Array.from(source.matchAll(/(?:finding\(|refusal\(|ruleId:)\s*'([a-z-]+)'/g), ([, id]) => id);
  expect(ids).toContain('cut-off');
  expect(ids.filter((id) => !PAGE.includes(`\`${id}\``))).toEqual([]);
});
