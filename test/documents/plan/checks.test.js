import { expect, test } from 'vitest';
import { readSource } from '../../../src/documents/markdown/source.js';
import { readChecks } from '../../../src/documents/plan/checks/list.js';
import { readFiles } from '../../../src/documents/plan/files/list.js';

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
  ['`"$BIN" --help` → ok', [['"$BIN" --help', 'ok']]],
  ['`7z t a.zip` → ok', [['7z t a.zip', 'ok']]],
  ['`npm test` with no failures', [['npm test', 'with no failures']]],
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
  ['```bash\nnpm test -> 2 passed\n```', [['npm test', '2 passed']]],
  ['```bash\ncd web\nnpm test\n→ 2 passed\n```', [['cd web\nnpm test', '2 passed']]],
  ['```bash\nnode <<JS\nconst same = x => x\nJS\n```', [['node <<JS\nconst same = x => x\nJS', '']]],
  ['```bash\nnode -e "\n[1].map(x => x)\n"\n```', [['node -e "\n[1].map(x => x)\n"', '']]],
  ['```fish\nnpm test\n```\nAll 4 tests pass.', [['npm test', 'All 4 tests pass.']]],
  [
    "python3 - <<'PY'\nif True:\n    print(1)\nPY\n→ prints 1",
    [["python3 - <<'PY'\nif True:\n    print(1)\nPY", 'prints 1']],
  ],
  ['node -e "\nconsole.log(1)\n"\nExpected: 1', [['node -e "\nconsole.log(1)\n"', '1']]],
  ["python3 - <<'PY'\nprint(1)", [[null, "python3 - <<'PY'\nprint(1)"]]],
  ['bashCopy codenpm test\n→ ok', [['npm test', 'ok']]],
  ['bashnpm test\n→ ok', [['npm test', 'ok']]],
  ['grep -c node->next list.c → prints 1', [['grep -c node->next list.c', 'prints 1']]],
  ['grep -c exports a.js → 1', [['grep -c exports a.js', '1']]],
  ['cat VERSION → prints 2', [['cat VERSION', 'prints 2']]],
  ['src/cli.js --help → ok', [['src/cli.js --help', 'ok']]],
  ['Run npm test (expected: 2 passed)', [['npm test', '2 passed']]],
  ['`npm test`を実行 → 成功', [['npm test', '成功']]],
  ['執行 npm test，全部通過', [['npm test', '全部通過']]],
  ['`npm test` －＞ 通过', [['npm test', '通过']]],
  ['`npm test` $\\rightarrow$ ok', [['npm test', 'ok']]],
  ['**`npm test`** → **2 passed**', [['npm test', '2 passed']]],
  ['Types (`npx tsc`) → exit 0', [['npx tsc', 'exit 0']]],
  ['`our-tool scan` (expect exit 0)', [['our-tool scan', 'exit 0']]],
  [
    '`our-tool a` → ok; `our-tool b` → fails',
    [
      ['our-tool a', 'ok'],
      ['our-tool b', 'fails'],
    ],
  ],
  ['`npm test` → ok; `npm start` is not needed', [['npm test', 'ok; `npm start` is not needed']]],
  ['- The page shows the\n  result.', [[null, 'The page shows the result.']]],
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
  'exit 0',
  'With the server up, run `curl -s localhost` → ok',
  '`shelf purge` in a test workspace → ok',
  '`tests/test_a.py`',
  'The table exists: `SELECT * FROM users`',
  'node cli.js, expect hello',
  'git log shows `reboot`',
  'Open the app → the list is sorted',
  'src/a.ts exports parse',
  '`README.md` → mentions the flag',
  '`build.sh` applies the patch',
  'Do not run `npm publish` → it is irreversible',
  'Run `npm publish` only if the owner agrees',
  'No other file changed (`git status`)',
  'npm 測試全部通過',
  '`npm publish` is never called by the script',
  '`make deploy` target is removed',
  'click `save` → a toast appears',
  '`enabled`: true in the settings',
  'docker container comes up healthy → ok',
  'git diff --stat shows only a.ts → ok',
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
  ['src/\\_\\_init\\_\\_.py, src\\_old.py', ['src/__init__.py', 'src\\_old.py']],
  ['["a.ts", "b.ts"]', ['a.ts', 'b.ts']],
  ['create `a.ts`, delete `VERSION`', ['a.ts', 'VERSION']],
  ['`a.ts`, but not `b.ts`', ['a.ts']],
  ['- `a.ts` — as (for one\n  part) `b.ts` does', ['a.ts']],
  ['(none)', []],
  ['None edited. This step only checks.', []],
  ['None (only checks)', []],
  ['`none`', []],
  ['없음', []],
  ['unspecified', null],
  ['whatever is needed', null],
  ['`a.ts` and its tests', null],
  ['a.ts, b.ts, etc.', null],
  ['- `a.ts`\n- every caller of it', null],
])('reads the files in %j', (text, files) => {
  expect(readFiles(readSource(text).blocks)).toEqual(files);
});
