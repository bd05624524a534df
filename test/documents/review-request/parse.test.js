import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { parseReviewRequest } from '../../../src/documents/review-request/parse.js';
import { fixture, PASTES, problems, selectAll } from '../fixtures.js';

const TEXT = fixture('hand-written');
const row = (fields) => ({ step: null, expected: '', exitCode: null, reason: '', output: '', ...fields });
const REVIEW = {
  goal: 'Refuse rates above 100.',
  stepResults: [
    { title: 'Check the rate', status: 'DONE', note: 'added a guard' },
    { title: 'Document it', status: 'FAILED', note: 'the linter objects' },
    { title: 'Release notes', status: 'NOT RUN', note: '' },
  ],
  diff: { kind: 'inline', patch: TEXT.split(/```(?:diff)?\n/)[1] },
  verification: [
    row({ step: 1, command: 'node --test', status: 'PASS', exitCode: 0, output: '3 passed' }),
    row({ step: 2, command: 'npm run lint', status: 'FAIL', exitCode: 1, output: 'line too long' }),
    row({ command: 'npm test', status: 'NOT RUN' }),
  ],
  deviations: [{ source: 'claimed', text: 'I assumed that a rate of exactly 100 is allowed.' }],
};

const review = ({ steps = '- Step 1 (Add it) → DONE', diff = 'No changes.', checks = 'None', deviations = 'None' }) =>
  `# Code Review Request\n## Goal\nAdd it.\n## Step results\n${steps}\n## Diff\n${diff}\n## Verification\n${checks}\n## Deviations\n${deviations}\n`;
const read = (parts) => parseReviewRequest(review(parts)).value;

describe('a hand-written review', () => {
  test('is read in full', () => {
    expect(parseReviewRequest(TEXT)).toEqual({ ok: true, value: REVIEW, diagnostics: [] });
  });

  test.each(Object.keys(PASTES))('is the same with %s', (name) => {
    expect(parseDocument(PASTES[name](TEXT)).value).toEqual({ kind: 'review-request', value: REVIEW });
  });

  test('is the same after a select-all, with a warning about the patch', () => {
    const result = parseDocument(selectAll(TEXT));
    expect(result.value).toEqual({ kind: 'review-request', value: REVIEW });
    expect(problems(result)).toEqual(['12:1 warning lost-markup']);
  });

  test.each([
    [
      '코드 리뷰 요청',
      '목표',
      '단계별 결과',
      '1단계 (추가) → 완료',
      '변경 사항',
      '검증',
      '1단계: `make` → 통과',
      '이탈 사항',
      '없음',
    ],
    [
      'コードレビュー依頼',
      '目標',
      'ステップ結果',
      'ステップ１（추가）→ 完了',
      '差分',
      '検証',
      'ステップ1：`make` → 成功',
      '逸脱',
      'なし',
    ],
    ['代码审查请求', '目标', '步骤结果', '步骤1：추가 → 完成', '差异', '验证', '步骤1：`make` → 通过', '偏差', '无'],
  ])('may be titled %s', (title, goal, steps, step, diff, verification, check, deviations, none) => {
    const text = `# ${title}\n## ${goal}\nX\n## ${steps}\n- ${step}\n## ${diff}\n${none}\n## ${verification}\n- ${check}\n## ${deviations}\n${none}`;
    expect(parseDocument(text).value.value).toEqual({
      goal: 'X',
      stepResults: [{ title: '추가', status: 'DONE', note: '' }],
      diff: { kind: 'inline', patch: '' },
      verification: [row({ step: 1, command: 'make', status: 'PASS' })],
      deviations: [],
    });
  });
});

test.each([
  ['- Step 1: Add it — DONE', ''],
  ['- **Step 1 (Add it)** → **DONE** — quickly', 'quickly'],
  ['- **Step 1:** Add it => ✅ done', ''],
  ['1. Add it: DONE. No surprises', 'No surprises'],
  ['- Step 1 (Add it) → DONE - it FAILED at first', 'it FAILED at first'],
  ['- Step 1 (Add it) → DONE\n  - see below', '- see below'],
  ['| Step | Title | Status | Note |\n|---|---|---|---|\n| 1 | Add it | DONE | quickly |', 'quickly'],
])('reads the step result %j', (steps, note) => {
  expect(read({ steps }).stepResults).toEqual([{ title: 'Add it', status: 'DONE', note }]);
});

test.each([
  ['- `make` → PASS', {}],
  ['- `make`: ✅ PASS', {}],
  ['- [PASS] `make`', {}],
  ['- `make` (Step 1) → PASS (exit code 0)', { step: 1, exitCode: 0 }],
  ['### Step 1\n- `make` → PASS', { step: 1 }],
  ['- Step 1\n  - `make` → PASS', { step: 1 }],
  ['- `make` → 2 passed → PASS', { expected: '2 passed' }],
  ['- `make` → PASS (exit 0, ok) — expected: prints ok', { exitCode: 0, output: 'ok', expected: 'prints ok' }],
  ['- `make` → PASS\n  ```\n  a → FAIL\n  ```', { output: 'a → FAIL' }],
  ['- `echo "a → FAIL"` → PASS', { command: 'echo "a → FAIL"' }],
  ['- Manual: the page loads → PASS', { command: null, expected: 'the page loads' }],
  ['| Command | Result |\n|---|---|\n| `make` | PASS |', {}],
])('reads the check %j', (checks, fields) => {
  expect(read({ checks }).verification).toEqual([row({ command: 'make', status: 'PASS', ...fields })]);
});

test('reads a spill notice in other words', () => {
  const diff = 'The diff has 812 lines, so it is in `.ai-review/diff.patch`.\n```\n a.js | 812 +\n```';
  expect(read({ diff }).diff).toEqual({ kind: 'spilled', path: '.ai-review/diff.patch' });
});

test('keeps what was observed apart from what is claimed', () => {
  expect(read({ deviations: '**Observed:**\n- a\n- b\n\n**Claimed:**\n- c' }).deviations).toEqual([
    { source: 'observed', text: 'a' },
    { source: 'observed', text: 'b' },
    { source: 'claimed', text: 'c' },
  ]);
});

describe('problems', () => {
  test('a DONE step whose check is FAIL is an error at that status', () => {
    expect(parseReviewRequest(review({ checks: '- Step 1: `make` → FAIL' })).diagnostics).toEqual([
      {
        ruleId: 'contradiction',
        severity: 'error',
        message: 'This check is FAIL, but step 1 is DONE.',
        hint: 'Mark step 1 FAILED, or repair it and run the check again.',
        line: 9,
        column: 20,
        endLine: 9,
        endColumn: 24,
      },
    ]);
  });

  test.each([
    [{ checks: '- Step 2: `make` → PASS' }, '9:20 error contradiction'],
    [{ checks: '- `make` → NOT RUN (exit 0)' }, '9:12 error contradiction'],
    [{ checks: '- `make` → PASS (exit 2)\n  - Expected: exit 0' }, '9:12 error contradiction'],
    [{ steps: '- Step 1 → DONE\n- Step 1 → FAILED' }, '6:3 error contradiction'],
    [{ steps: '- Step 1 → NOT RUN', checks: '- Step 1: `make` → FAIL' }, '9:20 warning contradiction'],
    [{ steps: '- Step 4 → DONE' }, '5:3 warning step-order'],
    [{ steps: '- Step 1 (Add it) → mostly there' }, '5:3 error missing-status'],
    [{ steps: '- Step 1 (Add it) → DONE / FAILED / NOT RUN' }, '5:21 error placeholder'],
    [{ checks: '- `make` → looks fine' }, '9:3 error missing-status'],
    [{ diff: 'See my branch.' }, '6:4 error missing-diff'],
    [{ deviations: 'None\n## Diff\nNone' }, '12:4 error duplicate-section'],
    [{ deviations: 'None\n\nVerdict: ACCEPT' }, '13:1 error verdict-in-request'],
  ])('%j gives %s', (parts, problem) => {
    expect(problems(parseReviewRequest(review(parts)))).toEqual([problem]);
  });

  test('a failed Final acceptance does not contradict DONE steps', () => {
    expect(problems(parseReviewRequest(review({ checks: '- Final acceptance: `make` → FAIL' })))).toEqual([]);
  });

  test.each(['- `make` → FAIL', '- `make` → PASS (exit 1)'])('%j under a DONE step is doubted', (checks) => {
    expect(problems(parseReviewRequest(review({ checks })))).toEqual(['9:12 warning contradiction']);
  });

  test('a FAIL of no named step contradicts nothing, but all else is found in one pass', () => {
    const text = review({
      steps: '- Step 1 → DONE\n- Step 2 → hm',
      checks: '- Step 1: `a` → FAIL\n- Step 2: `b` → PASS\n- `c` → FAIL',
    });
    expect(problems(parseReviewRequest(text.replace('## Goal\n', '')))).toEqual([
      '3:4 error missing-section',
      '5:3 error missing-status',
      '9:17 error contradiction',
    ]);
  });

  test('a review that ends inside its patch is cut off', () => {
    const result = parseDocument(TEXT.slice(0, TEXT.indexOf('+  if')));
    expect(result.kind).toBe('review-request');
    expect(problems(result)).toContain('17:1 error cut-off');
  });
});

test('reads a status on a line of its own', () => {
  const { stepResults, verification } = read({
    steps: '### Step 1: Add it\nStatus: DONE\nNotes: easy\n### Step 2: Test it\n- **Status:** FAILED',
    checks:
      '### Step 1\n- Command: `make`\n- Result: PASS\n- Exit code: 0\n### Step 2\n```\n$ npm test\n```\nResult: FAIL',
  });
  expect(stepResults).toEqual([
    { title: 'Add it', status: 'DONE', note: 'easy' },
    { title: 'Test it', status: 'FAILED', note: '' },
  ]);
  expect(verification).toEqual([
    row({ step: 1, command: 'make', status: 'PASS', exitCode: 0 }),
    row({ step: 2, command: 'npm test', status: 'FAIL', output: '$ npm test' }),
  ]);
});

test("reads a table's column of exit codes", () => {
  const checks =
    '| Step | Command | Expected | Result | Exit | Note |\n|-|-|-|-|-|-|\n| 1 | `make` | exit 0 | PASS | 0 | — |';
  expect(read({ checks }).verification).toEqual([
    row({ step: 1, command: 'make', expected: 'exit 0', status: 'PASS', exitCode: 0 }),
  ]);
});

test('subheadings and "none" are no deviations', () => {
  const deviations = '### Assumptions\n- Node 20\n### Open questions\n- None\n- Deviations: none';
  expect(read({ deviations }).deviations).toEqual([{ source: 'claimed', text: 'Node 20' }]);
});
