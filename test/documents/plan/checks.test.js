import { expect, test } from 'vitest';
import { readChecks } from '../../../src/documents/plan/checks.js';
import { readFiles } from '../../../src/documents/plan/files.js';
import { readSource } from '../../../src/markdown/source.js';

const checksOf = (text) => readChecks(readSource(text).blocks).map(({ check }) => [check.command, check.expected]);

test.each([
  ['`echo "a → b"` → prints a → b', [['echo "a → b"', 'prints a → b']]],
  ['echo ok -> prints ok', [['echo ok', 'prints ok']]],
  ['echo ok->prints ok', [['echo ok', 'prints ok']]],
  ["grep 'a => b' x.js => it's there", [["grep 'a => b' x.js", "it's there"]]],
  ['./check.sh → exit 0', [['./check.sh', 'exit 0']]],
  ['CI=1 make test', [['CI=1 make test', '']]],
  ['test -f a.txt → exit 0', [['test -f a.txt', 'exit 0']]],
  ['grep -c 你好 a.txt → 1', [['grep -c 你好 a.txt', '1']]],
  ['`our-tool check` → ok', [['our-tool check', 'ok']]],
  ['``echo `date` `` → a date', [['echo `date`', 'a date']]],
  ['Run `npm test` — all pass', [['npm test', 'all pass']]],
  ['`npm test` (expected: 3 passed)', [['npm test', '3 passed']]],
  [
    '`npm test` and `npm run lint` → exit 0',
    [
      ['npm test', 'exit 0'],
      ['npm run lint', 'exit 0'],
    ],
  ],
  ['`cat a.txt` → prints `npm test`', [['cat a.txt', 'prints `npm test`']]],
  ['With the server up, run `curl -s localhost` → ok', [['curl -s localhost', 'ok (With the server up, run …)']]],
  ['- `npm\n  test` → all\n  pass', [['npm test', 'all pass']]],
  ['```console\n$ node -v\nv20\n```', [['node -v', '`v20`']]],
  ['```bash\nnpm test  # Expected: 3 passed\n```', [['npm test  # Expected: 3 passed', '3 passed']]],
  [
    '```\nnpm test → ok\nnpm run lint → clean\n```',
    [
      ['npm test', 'ok'],
      ['npm run lint', 'clean'],
    ],
  ],
  ['```bash\nnpm\u00a0test "a\u00a0b"\n```', [['npm test "a\u00a0b"', '']]],
  ['Manual: npm starts', [[null, 'npm starts']]],
  ['none', []],
])('reads %j', (text, checks) => {
  expect(checksOf(text)).toEqual(checks);
});

test.each([
  'make sure the page loads → it does',
  'go to the settings page',
  'find the button → it is blue',
  'test login manually → works',
  'rm the old files',
  'npm test passes',
  'git log shows `reboot`',
  'Open the app → the list is sorted',
  'src/a.ts exports parse',
  '`README.md` → mentions the flag',
  '`build.sh` applies the patch',
  'Do not run `npm publish` → it is irreversible',
  'Run `npm publish` only if the owner agrees',
  'No other file changed (`git status`)',
  'npm 測試全部通過',
  '```python\nprint(1)\n```',
])('never runs %j', (text) => {
  expect(checksOf(text)).toEqual([[null, text]]);
});

test.each([
  ['`app/(shop)/[id]/page.tsx`, `Makefile`, `my notes.md`', ['app/(shop)/[id]/page.tsx', 'Makefile', 'my notes.md']],
  ['app/(shop)/page.tsx (new), src/{a,b}.ts and src/**/*.css', ['app/(shop)/page.tsx', 'src/{a,b}.ts', 'src/**/*.css']],
  ['`a.ts:10-20` (uses `b.ts`), c.ts', ['a.ts', 'c.ts']],
  ['a.ts b.ts', ['a.ts', 'b.ts']],
  ['docs/my notes.md、문서/안내.md', ['docs/my notes.md', '문서/안내.md']],
  ['[src/a.ts](src/a.ts)', ['src/a.ts']],
  ['`a.ts` → `b.ts`', ['a.ts', 'b.ts']],
  ['```\na.ts\nb.ts\n```', ['a.ts', 'b.ts']],
  ['`none`, `a.ts`', ['none', 'a.ts']],
  ['None (only checks)', []],
  ['`none`', []],
  ['없음', []],
  ['unspecified', null],
  ['whatever is needed', null],
])('reads the files in %j', (text, files) => {
  expect(readFiles(readSource(text).blocks)).toEqual(files);
});
