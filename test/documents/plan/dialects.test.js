import { expect, test } from 'vitest';
import { asRendered, fixture, planOf, problemsOf } from './support.js';

const pairs = (checks) => checks.map(({ command, expected }) => [command, expected]);
const outline = ({ steps }) => steps.map(({ title, files, verify }) => [title, files, pairs(verify)]);

test('tasks take their checks from Run and Expected, and never from commits or edits', () => {
  const plan = planOf(fixture('tasks'));
  expect(outline(plan)).toEqual([
    [
      'Count requests',
      ['src/limit.ts', 'src/server.ts', 'test/limit.test.ts'],
      [
        ['npx vitest run test/limit.test.ts', 'fails'],
        ['npx vitest run test/limit.test.ts', 'PASS, 2 tests'],
      ],
    ],
    ['Document the limit', null, [['grep -c Limits README.md', '`1`']]],
  ]);
  expect(plan).toMatchObject({
    title: 'Rate Limit Implementation Plan',
    goal: "Refuse a client's eleventh request in a minute.",
  });
  expect(plan.context).toBe(
    '**Architecture:** A counter for each client, kept in memory.\n\n**Tech Stack:** Node, vitest',
  );
  expect(plan.steps[0].label).toBe('Task 1');
  expect(plan.steps[0].change).toContain('mkdir -p test/fixtures');
});

test("steps without files take the plan's scope, and what is out of scope is forbidden", () => {
  const plan = planOf(fixture('scoped-steps'));
  const scope = ['src/date.ts', 'src/report.ts'];
  expect(outline(plan)).toEqual([
    [
      'Add `parseDate`',
      scope,
      [
        ['pnpm test date', 'all pass'],
        ['pnpm lint', 'exits 0.'],
      ],
    ],
    ['Use it', scope, [[null, 'you can point at the `parseDate(row)` call, and the report still opens.']]],
  ]);
  expect(plan.finalAcceptance.map(({ command }) => command)).toEqual(['pnpm test', null, null]);
  expect(plan).toMatchObject({ doNot: ['`src/invoice.ts`'], stopConditions: ['The report parses other formats.'] });
  expect(plan.otherSections.map(({ heading }) => heading)).toEqual(['Preface', 'Scope']);
});

test('tags mark the parts of a plan, while tags and headings inside an action are content', () => {
  const plan = planOf(fixture('tagged-tasks'));
  expect(outline(plan)).toEqual([
    ['Add the box', ['src/search.tsx', 'src/app.tsx'], [['cd web && npx tsc --noEmit', '']]],
    ['Filter the list', ['src/list.tsx', 'src/[id]/page.tsx'], [['npm test', 'all tests pass']]],
  ]);
  expect(plan.goal).toBe('Add a search box.');
  expect(plan.steps[0].change).toMatch(/<label>Search<\/label>[\s\S]*Use the theme[\s\S]*The box is shown/);
  expect(pairs(plan.finalAcceptance)).toEqual([['npm run build', 'succeeds']]);
});

test.each(['\r\n', '\r', ' \n'])('tags are read in lines that end in %j', (ending) => {
  const text = fixture('tagged-tasks');
  expect(planOf(text.replaceAll('\n', ending))).toEqual(planOf(text));
});

test.each([
  ['as markdown', (text) => text],
  ['as rendered', (text) => asRendered(text.replace(/^(\d)\./gm, '$1)'), { bullet: '• ' })],
])('the Korean refactoring format is read %s', (_name, paste) => {
  const plan = planOf(paste(fixture('korean-refactor')));
  expect(outline(plan)).toEqual([
    ['설정에 TTL 필드 추가', ['config/config.go', 'config/config_test.go'], [['go test ./config/...', 'PASS.']]],
    ['캐시가 TTL을 읽도록 변경', ['cache/cache.go'], [['go test ./cache/...', 'PASS.']]],
  ]);
  expect(plan.goal).toBe('캐시 만료 시간을 설정으로 분리');
  expect(pairs(plan.finalAcceptance)).toEqual([['go vet ./...\ngo test ./...', '전부 PASS.']]);
});

const SIMPLIFIED = {
  需求總結: '需求总结',
  前置條件: '前置条件',
  步驟: '步骤',
  動作: '动作',
  產出: '产出',
  整體: '整体',
  驗收: '验收',
  風險: '风险',
  與緩解: '与缓解',
};

test.each([
  ['traditional', (text) => text],
  ['simplified', (text) => Object.entries(SIMPLIFIED).reduce((result, pair) => result.replaceAll(...pair), text)],
  [
    'steps as headings',
    (text) => text.replace(/^(\d)\. \*\*(.*)\*\*/gm, '### 步驟 $1：$2').replace(/^ +- (..)：/gm, '- **$1**：'),
  ],
  ['labels without bullets', (text) => text.replace(/^ +- /gm, '   ')],
  ['bracketed headings', (text) => text.replace(/^## (.*)/gm, '【$1】')],
  ['as rendered', (text) => asRendered(text.replace('執行 `', '`'))],
])('a Chinese plan is read: %s', (_name, paste) => {
  const plan = planOf(paste(fixture('chinese')));
  expect(outline(plan)).toEqual([
    ['新增匯出函式', ['src/csv.js', 'test/csv.test.js'], [['node --test test/csv.test.js', '全部通過']]],
    ['加入匯出按鈕', null, [[null, '點擊後下載檔案']]],
  ]);
  expect(plan).toMatchObject({
    goal: '讓管理員把訂單匯出成 CSV。',
    finalAcceptance: [{ command: 'npm test', expected: '全部通過' }],
  });
  expect(plan.steps[0].change).toContain('欄位內含換行');
  expect(plan.otherSections).toHaveLength(2);
});

test('a Chinese step that starts with its action takes that as its title', () => {
  const plan = planOf(fixture('chinese').replace(/\*\*.*\*\*\n +- /g, ''));
  expect(plan.steps.map(({ title, verify }) => [title, verify.length])).toEqual([
    ['實作 `toCsv`，並處理逗號。', 1],
    ['在訂單頁加入按鈕。', 1],
  ]);
});

test('a part that the format has is still required', () => {
  const text = fixture('chinese');
  expect(problemsOf(text.slice(0, text.indexOf('   - 驗收：點擊')))).toEqual([
    'missing-verify 19:4',
    'missing-section 21:6',
    'cut-off 21:6',
  ]);
});

test("an absolute path in another tool's plan leaves the step's files unspecified", () => {
  const text = fixture('tasks').replace('src/limit.ts', '/home/ann/app/src/limit.ts');
  expect(planOf(text).steps[0].files).toBeNull();
  expect(problemsOf(text, 'warning')).toContain('path-outside-repository 14:12');
});
