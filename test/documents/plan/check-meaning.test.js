import { describe, expect, test } from 'vitest';
import { isReadable, readExpectation } from '../../../src/checks/expectations/expectation.js';
import { readSource } from '../../../src/documents/markdown/source.js';
import { readChecks } from '../../../src/documents/plan/checks/list.js';
import { parsePlan } from '../../../src/documents/plan/parse.js';
import { renderPlan } from '../../../src/documents/plan/render.js';
import { writeChecks } from '../../../src/documents/plan/write-parts.js';
import { CLEAN, planOf, problemsOf } from './support.js';

const fence = (body, info = '') => `\n\`\`\`${info}\n${body}\n\`\`\``.replaceAll('\n', '\n  ');
const pairs = (checks) => checks.map(({ command, expected }) => [command, expected]);
const planWith = (verify, final = '- `make all` → ok') =>
  `# Implementation Plan\n\n## Goal\n\nSum.\n\n## Context\n\nNode.\n\n## Do not\n\nnone\n\n## Steps\n\n### Step 1: Sum\n\n- Files: none\n- Change: Add.\n- ${verify}\n\n## Final acceptance\n\n${final}\n\n## Stop conditions\n\nnone\n`;
const taskWith = (body) =>
  `# Cart Implementation Plan\n\n**Goal:** Sum.\n\n### Task 1: Sum\n\n**Files:** none\n\n${body}\n`;
const warningsOf = (text) =>
  problemsOf(text, 'warning')
    .map((problem) => problem.split(' ')[0])
    .filter((ruleId) => ruleId !== 'no-checks');

function expectChecks(text, checks, warnings = []) {
  const plan = planOf(text);
  expect(pairs(plan.steps[0].verify)).toEqual(checks);
  expect(warningsOf(text)).toEqual(warnings);
  expect(planOf(renderPlan(plan))).toEqual(plan);
}

describe('output', () => {
  test.each([
    [`→ prints:${fence('hello')}`, 'prints: `hello`'],
    [`→ should print:${fence('npm test', 'bash')}`, 'should print: `npm test`'],
    [`→ output:${fence('a\nb')}`, 'output: ```\na\nb\n```'],
    [`→ output contains:${fence('a\nb', 'text')}`, 'output contains: ```\na\nb\n```'],
    ['→\n```\nhello\n```', '`hello`'],
    [`→ exit 0\n  Output:${fence('hello')}`, 'exit 0; prints: `hello`'],
    [`\n  You should see:${fence('touch a.txt', 'text')}`, 'shows: `touch a.txt`'],
    ['\n\nThe output should be:\n\n```json\n{}\n```', 'prints: `{}`'],
    [fence('hello'), '`hello`'],
    ['→ prints:\n  - `hello`', 'prints: `hello`'],
    ['\n  - Output: `hello world`', 'prints: `hello world`'],
  ])('in %j is a result that the judge can read', (rest, expected) => {
    expectChecks(planWith(`Verify: \`cat a\` ${rest}`), [['cat a', expected]]);
    expect(isReadable(readExpectation(expected))).toBe(true);
  });

  test.each([
    `Verify: \`make a\`${fence('touch a.txt')}`,
    `Verify:${fence('make a', 'bash')}${fence('touch a.txt')}`,
    `Verify:${fence('make a', 'bash')}\n  Sample:${fence('git version 2.40', 'text')}`,
  ])('that looks like a command is left to a person in %j', (verify) => {
    expectChecks(
      planWith(verify),
      [
        ['make a', ''],
        [null, expect.stringContaining('```')],
      ],
      ['manual-check'],
    );
  });

  test('of a manual check is not run', () => {
    expectChecks(planWith(`Verify: The page shows:${fence('hello')}`), [[null, 'The page shows: `hello`']]);
  });

  test.each([
    `Verify:${fence('make a')}${fence('make b')}`,
    `Verify:${fence('make a', 'bash')}\n  Check the output:${fence('make b', 'bash')}`,
  ])('is not what the second script is in %j', (verify) => {
    expectChecks(planWith(verify), [
      ['make a', ''],
      ['make b', ''],
    ]);
  });
});

describe('a remark among the checks', () => {
  test.each([
    '- Rollback: `git stash`',
    '- **Commit:** `git commit -am x`',
    '- If it fails, run `make clean` and retry',
    '- You may need to run `npm install` first',
    'On failure: `git checkout -- a.txt`',
    '- Rollback:\n  - `git stash`',
    `- If it fails, run:${fence('make clean', 'bash')}`,
    '- 실패 시 `git stash` 실행',
  ])('is kept in the change: %j', (remark) => {
    const text = planWith(
      `Verify: \`make a\` → ok\n  ${remark.replaceAll('\n', '\n  ')}\n  - Unit tests: \`make b\` → ok`,
    );
    expectChecks(text, [
      ['make a', 'ok'],
      ['make b', 'ok'],
    ]);
    expect(planOf(text).steps[0].change).toBe(`Add.\n\n${remark}`);
  });

  test.each([
    'Reset: `git reset HEAD a`',
    '`git commit -am x`',
    'If docker is up, run `docker build .` → ok',
    'Run `npm install` first if it complains',
  ])('that may be a check is left to a person: %j', (line) => {
    expectChecks(
      planWith(`Verify: \`make a\` → ok\n  - ${line}`),
      [
        ['make a', 'ok'],
        [null, line],
      ],
      ['manual-check'],
    );
  });

  test('under Final acceptance is a manual check', () => {
    const { finalAcceptance } = planOf(planWith('Verify: `make a`', '- `make b` → ok\n  - Rollback: `git stash`'));
    expect(pairs(finalAcceptance)).toEqual([
      ['make b', 'ok'],
      [null, 'Rollback: `git stash`'],
    ]);
  });
});

describe('an arrow inside the backticks', () => {
  test.each(['→', '->', '=>'])('is refused with the right form: %s', (arrow) => {
    expect(parsePlan(planWith(`Verify: \`node cli.js ${arrow} prints hello\``)).diagnostics).toMatchObject([
      {
        ruleId: 'arrow-in-command',
        severity: 'error',
        line: 21,
        hint: expect.stringContaining('`node cli.js` → prints hello'),
      },
    ]);
  });

  test.each([
    ['`grep "a -> b" x`', 'grep "a -> b" x', ''],
    ['`grep a->b x`', 'grep a->b x', ''],
    ['`echo a → b` → ok', 'echo a → b', 'ok'],
  ])('stays in %j', (written, ...check) => expectChecks(planWith(`Verify: ${written}`), [check]));
});

test.each([
  [`Verify:${fence('grep a b  # no matches', 'bash')}`, 'grep a b  # no matches', 'no matches'],
  [`Verify:${fence('make a\n# 4 passed', 'bash')}`, 'make a\n# 4 passed', '4 passed'],
  [
    `Verify:${fence('# make sure tests pass\nmake a # no cache', 'bash')}`,
    '# make sure tests pass\nmake a # no cache',
    'no cache',
  ],
  [`Verify:${fence('grep a b # no matches\nmake a', 'bash')}`, 'grep a b # no matches\nmake a', 'line 1: no matches'],
  ['Verify (should fail): `make a`', 'make a', 'fails'],
  ['**Verify (should fail):** `make a` → prints `x`', 'make a', 'should fail; prints `x`'],
  ['**Verify** (expect 4 passed): `make a`', 'make a', '4 passed'],
  ['Verify (quick): `make a`', 'make a', ''],
  ['Verify:\n  - Should fail: `make a`', 'make a', 'fails'],
  ['Verify: `make a`\n- Success criteria: 4 passed', 'make a', '4 passed'],
  ['Verify: `make a`\n- Pass criteria:\n  - 4 passed', 'make a', '4 passed'],
  ['Verify: `make a`\n- Done when: 4 passed', 'make a', '4 passed'],
  ['Verify: `make a`\n  - 4 passed\n  - no warnings', 'make a', '4 passed; no warnings'],
  ['Verify: `make a`\n  - Note: this should fail', 'make a', 'this should fail'],
  ['Verify: `make a` → ok\n  - **Important:** no warnings', 'make a', 'ok; no warnings'],
  ['Verify: `make a` → ok\n  Note: must also print `done`', 'make a', 'ok; must also print `done`'],
  ['Verify: `make a`\n- Note: this should fail', 'make a', 'this should fail'],
  ['Verify: `make a` → ok\n  - On failure: prints the cause', 'make a', 'ok'],
  ['Verify: `make a`\n  - Warning: this should fail', 'make a', 'this should fail'],
  ['Verify: `make a`\n  - Note: the output must be `bye`', 'make a', 'the output must be `bye`'],
  ['Verify: `make a`\n  - Note: this will fail until Step 2', 'make a', 'this will fail until Step 2'],
  ['Verify: `make a`\n\nIt should print `bye`.', 'make a', 'It should print `bye`.'],
  ['Verify: `make a` → ok\n\nThis should take a minute.', 'make a', 'ok'],
  ['Verify: `make a`\n\nIt should print `a` and\nno warnings.', 'make a', 'It should print `a` and no warnings.'],
])('finds the result in %j', (verify, ...check) => expectChecks(planWith(verify), [check]));

test.each([
  [
    'Run `npm run build`, then `node a.js` → prints `bye`',
    [
      ['npm run build', ''],
      ['node a.js', 'prints `bye`'],
    ],
  ],
  [
    '`npm run build` and `npm test` → 4 passed',
    [
      ['npm run build', ''],
      ['npm test', '4 passed'],
    ],
  ],
  [
    '`make a`, then `make b` → exit 0',
    [
      ['make a', ''],
      ['make b', 'exit 0'],
    ],
  ],
  [
    '`grep -c a x` and `grep -c b x` → prints 1',
    [
      ['grep -c a x', 'prints 1'],
      ['grep -c b x', 'prints 1'],
    ],
  ],
  [
    '`rg a`, `grep b x` → no matches',
    [
      ['rg a', 'no matches'],
      ['grep b x', 'no matches'],
    ],
  ],
  ['`cd web`, then `test -f a` → exit 0', [['cd web && test -f a', 'exit 0']]],
  ['`cd web`, then `test -f a || test -f b` → exit 0', [['cd web\ntest -f a || test -f b', 'exit 0']]],
  ['`source env.sh`, `export A=1`, then `make a` → ok', [['source env.sh && export A=1 && make a', 'ok']]],
  [
    '`cd web`\n- Verify: `make a`\n- Verify: `make b`',
    [
      ['cd web && make a', ''],
      ['cd web && make b', ''],
    ],
  ],
  [
    '`cd web` → exit 0\n- Verify: `make a`',
    [
      ['cd web', 'exit 0'],
      ['make a', ''],
    ],
  ],
  [
    fence('cd web\nmake a → ok\nmake b → ok', 'bash'),
    [
      ['cd web\nmake a', 'ok'],
      ['cd web\nmake b', 'ok'],
    ],
  ],
  [
    '`make a` 通过，且 `make b` 无报错',
    [
      ['make a', '通过'],
      ['make b', '无报错'],
    ],
  ],
  [
    '`make a` 통과, `make b` 실패',
    [
      ['make a', '통과'],
      ['make b', '실패'],
    ],
  ],
  [
    '`make a` 와 `make b` 모두 통과',
    [
      ['make a', '모두 통과'],
      ['make b', '모두 통과'],
    ],
  ],
  [
    '`make a` と `make b` が成功する',
    [
      ['make a', '成功する'],
      ['make b', '成功する'],
    ],
  ],
  [
    '`make a` が成功し、`make b` も成功する',
    [
      ['make a', '成功'],
      ['make b', '成功する'],
    ],
  ],
  [
    '`make a` → exit 0\n  `make b` exits 0',
    [
      ['make a', 'exit 0'],
      ['make b', 'exits 0'],
    ],
  ],
])('reads the commands of %j', (verify, checks) => expectChecks(planWith(`Verify: ${verify}`), checks));

test('values that the reader would join or refuse are written so that they read back', () => {
  const checks = ['cd web', 'echo a -> b', 'make a # 4 passed'].map((command) => ({ command, expected: '' }));
  const plan = { ...planOf(CLEAN), finalAcceptance: checks };
  plan.steps[0].verify = checks;
  expect(planOf(renderPlan(plan))).toEqual(plan);
  expect(readChecks(readSource(writeChecks(checks)).blocks).map(({ check }) => check)).toEqual(checks);
});

describe('without backticks', () => {
  test.each([
    ['npm test (4 passed)', 'npm test', '(4 passed)'],
    ['npm test, all green', 'npm test', 'all green'],
    ['npm test: 4 passed', 'npm test', '4 passed'],
    ['npm test - all pass', 'npm test', 'all pass'],
    ['go vet ./... - no errors', 'go vet ./...', 'no errors'],
    ['cut -d, -f1 a.csv → 1', 'cut -d, -f1 a.csv', '1'],
    ['echo a, b → prints a, b', 'echo a, b', 'prints a, b'],
    ['grep -c expect a.js', 'grep -c expect a.js', ''],
  ])('the command ends where the result starts in %j', (line, ...check) => {
    expectChecks(planWith(`Verify: ${line}`), [check]);
  });

  test.each(['npm test 4 passed', 'npm test, npm run lint → pass'])('%j is not run', (line) => {
    expectChecks(planWith(`Verify: ${line}`), [[null, line]], ['manual-check']);
  });
});

test.each([
  ['`make a` → exit 0 and the output contains', '`npm run build`', 'make a'],
  ['`make a` → exit 0 (the', '`npm start` hint is gone)', 'make a'],
  ['`make a` → exit 0 and the help text of the program no longer recommends', '`npm run build`', 'make a'],
  ['npx vitest run', 'test/a.test.ts → 3 passed', 'npx vitest run test/a.test.ts'],
])('a line wrapped after %j reads as if it were not', (first, second, command) => {
  const { verify } = planOf(planWith(`Verify: ${first} ${second}`)).steps[0];
  expectChecks(planWith(`Verify: ${first}\n${second}`), [[command, verify[0].expected]]);
});

describe('a task', () => {
  const script = (body) => `\n\n\`\`\`bash\n${body}\n\`\`\`\n\n`;
  const RUN_TESTS = '**Step 2: Run tests**\n\n';

  test.each([
    [`Run the tests:${script('make test')}All 4 should pass.`, 'make test', 'All 4 should pass.'],
    [`Run to confirm it fails:${script('make test')}`, 'make test', 'fails'],
    [
      `Run the tests to confirm they do not fail:${script('make test')}`,
      'make test',
      expect.stringMatching(/^\(Run the tests/),
    ],
    [`Run the tests in \`web\`:${script('make test')}`, 'cd web && make test', ''],
    [`${script('make test')}All 4 tests pass.`, 'make test', 'All 4 tests pass.'],
    [`${RUN_TESTS}\`make a\` — expect PASS.`, 'make a', 'PASS.'],
    ['Run: `make a`\n\nNote: this should fail', 'make a', 'this should fail'],
    ['Run: `make a`\n\nIt should print `a` and\nno warnings.', 'make a', 'It should print `a` and no warnings.'],
    ['Run (should fail): `make a`', 'make a', 'fails'],
    ['Run: `make a`\nSuccess criteria: 4 passed', 'make a', '4 passed'],
    ['Run: `make a`\n- 4 passed', 'make a', '4 passed'],
    ['Run: `cd web`\nRun: `make a`\nExpected: PASS', 'cd web && make a', 'PASS'],
    [`${RUN_TESTS}Run: \`cat a\` → prints:\n\n\`\`\`\nmake b\n\`\`\``, 'cat a', 'prints: `make b`'],
    ['Run: `cat a`\n\nOutput:\n\n```\nhello\n```', 'cat a', 'prints: `hello`'],
    [`${RUN_TESTS}Run: \`make a\`\n\nIf it fails, run:${script('git stash')}`, 'make a', ''],
    ['Run: `make a`\nRollback: `git stash`\nExpected: PASS', 'make a', 'PASS'],
  ])('has one check in %j', (body, ...check) => expectChecks(taskWith(body), [check]));

  test.each([
    `${script('make a\ngit add -A\ngit commit -m x')}Expected: PASS`,
    'Run: `make a && git commit -am x`\nExpected: PASS',
  ])('keeps the check before the commit in %j', (body) => expectChecks(taskWith(body), [['make a', 'PASS']]));

  test.each([
    `Run the migration:${script('npm run migrate')}`,
    `${script('npm run dev')}Shows the page.`,
    `${script('git status\ngit add -A\ngit commit -m x')}Expected: one commit`,
  ])('has none in %j', (body) => expectChecks(taskWith(body), []));

  test('is warned of for a result with no command', () => {
    expectChecks(taskWith(`${RUN_TESTS}Expected: FAIL`), [], ['unread-check']);
  });

  test.each([
    ['**Verify:** `python manage.py shell` opens', '`python manage.py shell` → opens', 'manual-check'],
    ['Run: `KEY=… ./rotate.sh`', '`KEY=… ./rotate.sh`', 'manual-check'],
    ['Run: `npm ci && npm test`', '`npm ci && npm test`', 'not-a-check'],
    ['Run: `npx vitest run <your test>`', '`npx vitest run <your test>`', 'manual-check'],
    ['Run: `chat -m "..."`\nExpected: PASS', '`chat -m "..."` → PASS', 'manual-check'],
    ['Staging only:\n- Run: `shelf purge`', 'Staging only: `shelf purge`', 'manual-check'],
    ['In a test workspace:\n- Run: `shelf purge`', 'In a test workspace: `shelf purge`', 'manual-check'],
  ])('leaves %j to a person', (body, expected, warning) => expectChecks(taskWith(body), [[null, expected]], [warning]));

  test.each(['npm uninstall theme', 'yarn remove theme', 'go get a/b', 'npx prisma migrate dev', 'npm run deploy'])(
    'never runs %s, whatever result it has',
    (work) => expectChecks(taskWith(`${script(`cd web\n${work}`)}Expected: no errors`), [], ['not-a-check']),
  );

  test('is warned once of a test command in its prose, unless a check runs it', () => {
    const prose = 'The CI job calls `cargo test` and `cargo clippy`.\n\nIt also caches `cargo clippy` runs.';
    expectChecks(taskWith(`${prose}\n\nRun: \`cargo test\``), [['cargo test', '']], ['not-a-check']);
  });
});

test.each([
  ['labels after an emoji', /^- (Files|Change|Verify):/gm, '- ✏️ **$1:**'],
  ['labels before a dash', /^- (Files|Change|Verify):/gm, '- **$1** —'],
  ['plain labels before a dash', /^- (Files|Change|Verify):/gm, '- $1 —'],
  ['keycaps for step numbers', /^### Step (\d):/gm, '### $1\ufe0f\u20e3'],
  ['keycaps before step labels', /^### Step (\d):/gm, '### $1\ufe0f\u20e3 Step $1:'],
  ['a second topic in a heading', /^## Context/gm, '## Context & assumptions'],
])('%s give the same plan', (_name, clean, pasted) => {
  expect(CLEAN).toMatch(clean);
  expect(planOf(CLEAN.replace(clean, pasted))).toEqual(planOf(CLEAN));
});
