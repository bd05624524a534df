import { describe, expect, test } from 'vitest';
import { renderPlan } from '../../../src/documents/plan/render.js';
import { planOf, problemsOf } from './support.js';

const pairs = (checks) => checks.map(({ command, expected }) => [command, expected]);
const script = (body) => `\`\`\`bash\n${body}\n\`\`\``;

describe('a task', () => {
  const plan = (body) => `# Cart Implementation Plan\n\n**Goal:** Sum it.\n\n### Task 1: Sum\n\n${body}\n`;

  test.each([
    ['Run: `our-linter`\nExpected: clean', [['our-linter', 'clean']]],
    ['Run: `venv\\Scripts\\python -m unittest`\nExpect OK', [['venv\\Scripts\\python -m unittest', 'OK']]],
    [
      'Run:\n- `make a`\n- `make b`\n\nExpected: PASS',
      [
        ['make a', ''],
        ['make b', 'PASS'],
      ],
    ],
    [`Run from the root:\n\n${script('make a')}`, [['make a', '']]],
    [`Run in \`api\`:\n\n${script('make a')}`, [['cd api && make a', '']]],
    ['Then: `make a`\nExpected: PASS', [['make a', 'PASS']]],
    ['- [ ] **Step 2: Verify failure** — `make a` → FAIL', [['make a', 'FAIL']]],
    ['- [ ] **Step 2: Run them.** `make a`. Expected: PASS', [['make a', 'PASS']]],
    [`**Step 2: Run the tests**\n\n${script('make a')}\n\nThis is slow.\n\nExpected: FAIL`, [['make a', 'FAIL']]],
    [`**Step 2: Run the tests (should fail)**\n\n${script('make test')}`, [['make test', 'fails']]],
    [`**Step 2: テストを実行して失敗を確認**\n\n${script('make test')}`, [['make test', 'fails']]],
    ['**Checks:**\n- `make a` passes', [['make a', 'passes']]],
    ['- [ ] **Step 2: Create** `scripts/sum.sh` → a new script', []],
    ['Run: `git -C web commit -am done`\nExpected: one commit', []],
  ])('has the checks of %j', (body, checks) => {
    expect(pairs(planOf(plan(body)).steps[0].verify)).toEqual(checks);
  });

  test.each([
    '**Files:**\n- Change: `a.ts`\n- Verify: `c.ts`\n- Create: `b.ts`',
    '**文件:**\n- 修改: `a.ts`\n- 参考: `c.ts`\n- 创建: `b.ts`',
    '**Files:**\n\n| Action | File |\n|---|---|\n| Edit | `a.ts` |\n| Add | `b.ts` |',
  ])('lists its files in %j', (body) => {
    expect(planOf(plan(body)).steps[0]).toMatchObject({ files: ['a.ts', 'b.ts'], verify: [] });
  });

  test.each([
    '**Files:** `a.ts`\n\nAdd.\n\n**Create:** `b.ts`',
    '**Files:** `a.ts`\n\nAdd.\n\n**Generated files:**\n- `b.ts`',
    '**Files:** `a.ts`\n\n**Files:** same as Task 2',
  ])('has no files rather than some of them in %j', (body) => {
    expect(planOf(plan(body)).steps[0].files).toBeNull();
  });

  test('may be numbered within a series', () => {
    expect(planOf(plan('Add.\n\n### Task R0.6: Round\n\nRound.')).steps[1].label).toBe('Task R0.6');
  });

  test("is not held to planrelay's format because it has Files and Changes", () => {
    const text = plan('**Files:** `a.ts`\n\n**Changes:** Add.\n\nRun: `make a`\nExpected: PASS');
    expect(
      pairs(planOf(text.replace('Cart Implementation Plan', 'Implementation Plan: Cart')).steps[0].verify),
    ).toEqual([['make a', 'PASS']]);
  });

  test('whose check stands under a heading of its own is warned of, and still converts', () => {
    const text = plan('Add.\n\n### Afterwards\n\nRun: `make a`');
    expect(problemsOf(text, 'warning')).toContain('unread-check 11:1');
    expect(planOf(renderPlan(planOf(text)))).toEqual(planOf(text));
  });
});

describe('a step of a scoped plan', () => {
  const stepOf = (body, scope = '') =>
    planOf(
      `# Plan 2\n\n## Why this matters\n\nSums.\n\n## Scope\n\n${scope}\n\n## Steps\n\n### Step 1: Sum\n\n${body}\n`,
    ).steps[0];

  test.each([
    ['Add it. **Verify**: `make a` → ok', [['make a', 'ok']]],
    ['**Verify**: `lake build Cart` → ok', [['lake build Cart', 'ok']]],
    ['**Verify**: `our-linter` → exit 0', [['our-linter', 'exit 0']]],
    ['**Verify**: `just check-all` → ok', [['just check-all', 'ok']]],
    ['**Verify**: `sumCart` → returns 0', [[null, '`sumCart` → returns 0']]],
    ['**Verify**: `make a` → ok\n\nIt then lists both\nfiles.\n\n`b.ts`', [['make a', 'ok']]],
  ])('has the checks of %j', (body, checks) => {
    expect(stepOf(body)).toMatchObject({
      files: null,
      verify: checks.map(([command, expected]) => ({ command, expected })),
    });
  });

  test.each([
    '- **In scope**: `a.ts`, `b.ts`\n- **Out of scope**: `c.ts`',
    '**In scope**:\n\n**Server:**\n- `a.ts`\n\n**Client:**\n- `b.ts`\n\n**Read-only**:\n- `c.ts`',
    'Only `a.ts` and `b.ts` may change. Do not touch `c.ts`.',
  ])('takes its files from %j', (scope) => {
    expect(stepOf('Add.', scope).files).toEqual(['a.ts', 'b.ts']);
  });
});

describe('a tagged task', () => {
  const stepsOf = (verify, more = '') =>
    planOf(
      `<objective>\nSum.\n</objective>\n<task>\n<name>Sum</name>\n<verify>\n${verify}\n</verify>\n</task>\n${more}`,
    ).steps;

  test.each([
    [
      '<automated>make a</automated>\n`make b` prints ok',
      [
        ['make a', ''],
        ['make b', 'prints ok'],
      ],
    ],
    [
      '<automated>\n  python -c "\n  # sum\n\n  if 1:\n    print(1)\n  "\n</automated>',
      [['python -c "\n# sum\n\nif 1:\n  print(1)\n"', '']],
    ],
    ['<automated><![CDATA[make a && make b]]></automated>', [['make a && make b', '']]],
    [
      '<automated>make a</automated><manual>look</manual>',
      [
        ['make a', ''],
        [null, 'look'],
      ],
    ],
    ['<automated>MISSING: no test yet</automated>', [[null, 'MISSING: no test yet']]],
  ])('has the checks of %j', (verify, checks) => {
    expect(pairs(stepsOf(verify)[0].verify)).toEqual(checks);
  });

  test('without a name is still a step of its own', () => {
    const steps = stepsOf('make a', '<task type="checkpoint">\n<files>b.ts</files>\n</task>\n');
    expect(steps.map(({ title, files }) => [title, files])).toEqual([
      ['Sum', null],
      ['checkpoint', ['b.ts']],
    ]);
  });
});

test('a Chinese step may stand on one line, and a route is no file', () => {
  const { steps } = planOf(
    '## 需求总结\n\n求和。\n\n## 步骤\n\n1. 动作：加函数；产出：`a.js`、`/api/sum`；验收：`make a` 通过；风险：无\n\n## 整体验收\n\n`make b` 通过\n',
  );
  expect(steps).toMatchObject([
    { title: '加函数', files: ['a.js'], verify: [{ command: 'make a', expected: '通过' }] },
  ]);
});

const phase = (body) => `# Shop Plan\n\n## Phase 1: Cart\n\n${body}\n\n## Phase 2: Pay\n\nText.\n`;

test.each([
  '**New modules:**\n- `b.py`',
  '**Also touches:** `b.py`',
  '**Path**: `b.py`',
  'Create `b.py`:\n\n```py\nx = 1\n```',
])('a list of files that lacks the file of %j is unspecified', (more) => {
  expect(planOf(phase(`**Files:** \`a.py\`\n\n${more}`)).steps[0].files).toBeNull();
});

test.each([
  'npm prune',
  'npm version patch',
  'rails generate model A',
  'npm run db:seed',
  'shelf get {id}',
  'shelf show [id]',
])('%s is never run, even with a result', (command) => {
  const { verify } = planOf(phase(`Run: \`${command}\`\nExpected: no errors`)).steps[0];
  expect(verify.filter((check) => check.command !== null)).toEqual([]);
});

test.each([
  [phase('The work is over once `pytest` passes again.'), 5],
  [phase('> It must not break `cargo test`.'), 5],
  [phase('Text.').replace('\n\n', '\n\nEach phase keeps `npm test` green.\n\n'), 3],
])('a test command in the prose of %j gets a warning', (text, line) => {
  expect(problemsOf(text, 'warning')).toContainEqual(expect.stringMatching(`^not-a-check ${line}:`));
});
