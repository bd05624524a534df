import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { parsePlan } from '../../../src/documents/plan/parse.js';
import { renderPlan } from '../../../src/documents/plan/render.js';
import { CLEAN, planOf, problemsOf } from './support.js';

const pairs = (checks) => checks.map(({ command, expected }) => [command, expected]);
const withVerify = (value) => CLEAN.replace(/(?<=- Verify: ).*/, () => value);
const withFinal = (value) => CLEAN.replace(/(?<=acceptance\n\n).*\n.*/, () => value);
const task = (body) =>
  `# Cart Implementation Plan\n\n**Goal:** Sum.\n\n### Task 1: Sum\n\n**Files:** none\n\n${body}\n`;
const tagged = (verify) =>
  `<objective>Sum.</objective>\n<task>\n<name>Sum</name>\n<verify>${verify}</verify>\n</task>\n`;
const firstChecks = (text) => pairs(planOf(text).steps[0].verify);

test.each([
  ['`npm test` (from `web/`) → ok', 'cd web && npm test', 'ok'],
  ['From `web/`, run `npm test` → ok', 'cd web && npm test', 'ok'],
  ['`npm test` in `apps/web` passes', 'cd apps/web && npm test', 'passes'],
  ['`npm test` → ok (run from `web/`)', 'cd web && npm test', 'ok'],
  ['`npm test` (desde `web/`) → ok', 'cd web && npm test', 'ok'],
  ['`npm test` (from the repo root) → ok', 'npm test', 'ok'],
  ['`cd web && npm test` (from `web/`) → ok', 'cd web && npm test', 'ok'],
  ['`npm test` (from `/srv/app`) → ok', 'npm test', 'ok (from `/srv/app`)'],
  ['`rg old` → no matches in `src/`', 'rg old', 'no matches in `src/`'],
  ['`grep "old-\n  banner" a` → no matches', 'grep "old-banner" a', 'no matches'],
  ['`make a \\\n  b` → ok', 'make a b', 'ok'],
])('Verify: %j', (value, ...check) => {
  expect(firstChecks(withVerify(value))).toEqual([check]);
});

test.each([
  ['`grep -n "a\\|b" x`', 'grep -n "a\\|b" x'],
  ['`grep -E "a\\|b" x`', 'grep -E "a|b" x'],
  ['`rg "a\\|b" x \\| wc -l`', 'rg "a|b" x | wc -l'],
  ['`ls | wc -l`', 'ls | wc -l'],
])('%s in a table is read as it was meant', (cell, command) => {
  const { finalAcceptance } = planOf(withFinal(`| Command | Expected |\n|---|---|\n| ${cell} | no matches |`));
  expect(pairs(finalAcceptance)).toEqual([[command, 'no matches']]);
});

test("a table's column of folders is acted on", () => {
  const { finalAcceptance } = planOf(
    withFinal('| Directory | Command | Expected |\n|---|---|---|\n| `web` | `make` | ok |'),
  );
  expect(pairs(finalAcceptance)).toEqual([['cd web && make', 'ok']]);
});

test.each([
  ['a quoted path that wraps after a slash', withVerify('`grep "src/\n  old" a` → no matches'), 'unread-check 24:11'],
  ['a check outside every step', task('Add.\n\n## Afterwards\n\nRun: `make a`'), 'unread-check 13:1'],
  ['a server', task('Run: `npm run dev`\nExpected: the page opens'), 'manual-check 9:1'],
  ['an install', task('Run: `npm install zod`'), 'not-a-check 9:1'],
])('%s is warned of on its own line', (_name, text, warning) => {
  expect(problemsOf(text, 'warning')).toContain(warning);
});

test('a server is for a person to look at', () => {
  expect(firstChecks(task('Run: `npm run dev`\nExpected: it opens'))).toEqual([[null, '`npm run dev` → it opens']]);
});

test('a stray backtick does not hide the check on the next line', () => {
  expect(firstChecks(task('Escape the ` mark.\nRun: `make a`\nExpected: ok'))).toEqual([['make a', 'ok']]);
});

test.each([
  ['<automated>make a</automated><fails_when>non-zero exit</fails_when>', [['make a', '']]],
  ['<automated>make a</automated><fails_when>it prints SKIP</fails_when>', [['make a', 'fails when it prints SKIP']]],
  [
    '<item>make a</item><item>make b</item>',
    [
      ['make a', ''],
      ['make b', ''],
    ],
  ],
])('<verify>%s', (verify, checks) => {
  expect(firstChecks(tagged(verify))).toEqual(checks);
});

test('a section that binds every step is context', () => {
  const text = task('Add.').replace('### Task', '## Global Constraints\n\n- No new dependency.\n\n### Task');
  expect(planOf(text).context).toBe('**Global Constraints**\n\n- No new dependency.');
});

test('a stored plan that kept such a section apart is still written as it is', () => {
  const plan = { ...planOf(CLEAN), otherSections: [{ heading: 'Global Constraints', body: '- No new dependency.' }] };
  expect(planOf(renderPlan(plan))).toEqual(plan);
});

test.each([/^(?=- Files)/m, /^(?=- Change)/m, /^(?=- Verify)/m, /(?<=ImportError\n)/])(
  'Depends on is a line of the change at %s',
  (place) => {
    const plan = planOf(CLEAN.replace(place, '- Depends on: Step 1\n'));
    expect(plan.steps[0].change.split('\n')).toContain('- Depends on: Step 1');
    expect({ ...plan.steps[0], change: '' }).toEqual({ ...planOf(CLEAN).steps[0], change: '' });
    expect(planOf(renderPlan(plan))).toEqual(plan);
  },
);

describe('a change keeps', () => {
  const withCode = (fence) => planOf(CLEAN.replace('- Verify:', () => `${fence}\n- Verify:`));
  test.each([
    ['tabs under an indented fence', '  ```make\nall:\n\tcc a.c\n  ```', 'all:\n\tcc a.c'],
    ['a lone CR in code', '  ```\n  a\rb\n  ```', 'a\rb'],
    [
      'a fence between SEARCH and REPLACE',
      '```\n<<<<<<< SEARCH\n```\n=======\nb\n>>>>>>> REPLACE\n```',
      '```\n=======\nb',
    ],
  ])('%s', (_name, fence, code) => {
    const plan = withCode(fence);
    expect(plan.steps[0].change).toContain(code);
    expect(planOf(renderPlan(plan))).toEqual(plan);
  });
});

test('a whole plan that ends in a stray fence is not cut off', () => {
  expect(planOf(`${CLEAN}\`\`\`\n`)).toEqual(planOf(CLEAN));
});

describe('options', () => {
  test('a team requires a section', () => {
    const options = { requiredSections: ['Rollback'] };
    expect(problemsOf(CLEAN, 'error', options)).toEqual(['missing-section 1:1']);
    expect(problemsOf(`${CLEAN}\n## Rollback\n\nRevert it.\n`, 'error', options)).toEqual([]);
  });

  test('a team has its own names', () => {
    const text = CLEAN.replace('# Implementation Plan\n', '')
      .replace('## Goal', '## Mission')
      .replace(/^- (Files|Verify):/gm, '- $1 here:');
    const options = {
      sectionNames: { goal: ['Mission'] },
      labelNames: { files: ['Files here'], verify: ['Verify here'] },
    };
    expect(parseDocument(text, options).value.value).toEqual(planOf(CLEAN));
  });

  test('positions cut out exactly one part', () => {
    const lines = CLEAN.split('\n');
    const cut = ({ line, column, endLine, endColumn }) =>
      [...lines.slice(line - 1, endLine - 1), lines[endLine - 1].slice(0, endColumn - 1)].join('\n').slice(column - 1);
    const { steps, finalAcceptance } = parsePlan(CLEAN, { positions: true }).positions;
    expect(cut(steps[1].files)).toBe('`cart/coupon.py`, `cart/__init__.py`');
    expect(cut(steps[1].verify[1])).toBe('`python3 -m pytest tests/test_coupon.py` → 1 passed');
    expect(cut(steps[1].change[0])).toMatch(/^Add this function[\s\S]*```$/);
    expect(cut(steps[1].range)).toMatch(/^### Step 2[\s\S]*1 passed$/);
    expect(cut(finalAcceptance[1])).toBe('`git diff --check` → exit 0');
  });

  test('{{name}} as a whole value is a placeholder', () => {
    expect(problemsOf(CLEAN.replace(/Let the cart.*/, '{{goal}}'))).toEqual([expect.stringMatching(/^placeholder /)]);
    expect(problemsOf(CLEAN.replace(/Let the cart.*/, 'Print {{name}}.'))).toEqual([]);
  });
});

describe("among a task's instructions", () => {
  const block = (title, script) => `- [ ] **Step 1: ${title}**\n\n\`\`\`bash\n${script}\n\`\`\``;

  test.each([
    ['- [ ] Add it.\n- [ ] `npm run typecheck` passes.', 'npm run typecheck', 'passes.'],
    ['- [ ] 4.1 `go build ./...` 通过', 'go build ./...', '通过'],
    ['- [ ] Full suite: `./gradlew test`', './gradlew test', ''],
    ['- [ ] run tests (`go test ./...`) -- must pass', 'go test ./...', 'must pass'],
    ['- [ ] After that, run `cargo test` again. Expected: 8 passed', 'cargo test', '8 passed'],
    ['- [ ] Add `a` to `b`. Confirm `cargo build` still passes.', 'cargo build', 'still passes.'],
    ['- [ ] **Step 2: Red.** Run from repo root: `pytest a` — expect FAIL', 'pytest a', 'FAIL'],
    ['- [ ] **Try it.** `./sum 1 2`. Expected: `3`', './sum 1 2', '`3`'],
    ['Run: `cargo tree`\n\nConfirm it lacks the CLI.', 'cargo tree', 'Confirm it lacks the CLI.'],
    [block('Full gate', 'make build && make test\ngit commit -m a'), 'make build && make test', ''],
  ])('%j is a check', (text, ...check) => {
    expect(firstChecks(task(text))).toEqual([check]);
  });

  test.each([
    '- [ ] Add the hook. Then run `./notify.sh` with the status.',
    '- Scripts: `pnpm dev`, `pnpm build`',
    '- [ ] `npm run lint:fix`',
    'Commands:\n\n```text\ncart add\ncart rm <name>\n```',
    block('Run the generator', 'make schemas'),
    block('Tidy up', 'ruff format src\nruff check src'),
  ])('%j is work', (text) => {
    expect(firstChecks(task(text))).toEqual([]);
  });

  test('tests in a block that also deletes are warned of', () => {
    const text = task(block('Wrap up', 'rm stub.c\nswift test'));
    expect(firstChecks(text)).toEqual([]);
    expect(problemsOf(text, 'warning')).toContain('not-a-check 13:1');
  });

  test('a test with no result is expected to fail in a task that says so', () => {
    expect(firstChecks(task('```bash\npytest a\n```').replace(': Sum\n', ': Test (red)\n'))).toEqual([
      ['pytest a', 'fails'],
    ]);
  });

  test('a list of files ends where the tasks or a check begin', () => {
    const withFiles = (rest) => planOf(task('').replace(' none\n', `\n- Modify: \`a.ts\`\n${rest}`)).steps[0];
    for (const rest of ['\n- [ ] Use `b.ts`\n- [ ] Run `npm test`', '- Verify: `npm test -w @a/b`'])
      expect(withFiles(rest)).toMatchObject({
        files: ['a.ts'],
        verify: [{ command: expect.stringMatching(/^npm test/) }],
      });
  });
});

test.each([
  ['No callers remain: `grep -r old src`', '(No callers remain: …)'],
  ['It is exported: `grep -q sum a.ts`', ''],
  ['The types are right: `npx tsc`', ''],
])('the label in %j is a claim where the exit code cannot prove it', (item, expected) => {
  expect(planOf(withFinal(`- ${item}`)).finalAcceptance[0].expected).toBe(expected);
});
