import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { parseQuestions } from '../../../src/documents/questions/parse.js';
import { PASTES, problems, selectAll } from '../fixtures.js';

const TEXT = `# Questions

1. Which store?
   - Postgres (recommended)
   - Redis
2. Keep the old API?
   - Yes
   - No (recommended)

## Files to see

- \`src/db.js\` — for the pool
- \`package.json\`
`;
const STORE = { question: 'Which store?', options: ['Postgres', 'Redis'], recommended: 0 };
const VALUE = {
  questions: [STORE, { question: 'Keep the old API?', options: ['Yes', 'No'], recommended: 1 }],
  files: ['src/db.js', 'package.json'],
};

test.each(Object.entries({ ...PASTES, 'a select-all': selectAll }))(
  'questions are the same with %s',
  (_name, paste) => {
    expect(parseDocument(paste(TEXT)).value).toEqual({ kind: 'questions', value: VALUE });
  },
);

test.each([
  '## Clarifying questions\n\n### 1. Which store?\n\n- A) Postgres **(Recommended)**\n- B) Redis',
  '# Questions\n**Q1: Which store?**\nA. Postgres\nB. Redis\nRecommended: A, as it is there already',
  '# Questions\n1. **Which store?**\n   Options:\n   1. Postgres — recommended\n   2. Redis',
  '# Questions\n- Which store?\n  - Postgres\n  - Redis\n  - Recommended: Postgres',
  'I need one fact first.\n\n1. Which store?\n   - (a) Postgres ⭐\n   - (b) Redis\n\nThen I can plan.',
  '# Questions\n### Q1 — Which store?\n| Option | Store |\n|-|-|\n| A (recommended) | Postgres |\n| B | Redis |',
  '# Questions\n1. Which store?\n   - Options: Postgres / Redis\n   - Recommended: Postgres',
  'One thing:\n\n1. Which store?\n   a) Postgres\n   b) Redis\n   *I recommend (a).*',
  '# Questions\n## Storage\n1. Which store?\n   - Postgres *(recommended — it is there)*\n   - Redis\n## Notes\nI assume Node.',
  '# 질문\n1. Which store?\n   - Postgres (추천)\n   - Redis\n## 필요한 파일\n없음',
  '# 質問\n1. Which store?\n   - Postgres（推奨）\n   - Redis',
  '# 问题\n1. Which store?\n   - 【推荐】Postgres\n   - Redis',
])('reads %j', (text) => {
  expect(parseDocument(text).value).toEqual({ kind: 'questions', value: { questions: [STORE], files: [] } });
});

test('files alone may be asked for', () => {
  expect(parseDocument('# Questions\n\nFiles needed: src/a.js, Makefile').value.value).toEqual({
    questions: [],
    files: ['src/a.js', 'Makefile'],
  });
});

test('two recommended options recommend none, with a warning', () => {
  const result = parseQuestions('1. Which?\n   - a (recommended)\n   - b (recommended)');
  expect([result.value.questions[0].recommended, ...problems(result)]).toEqual([
    null,
    '1:4 warning recommended-option',
  ]);
});

test('an eighth question is an error, and so is no question', () => {
  const eight = Array.from({ length: 8 }, (_, index) => `${index + 1}. Why?`).join('\n');
  expect(problems(parseQuestions(eight))).toEqual(['8:4 error too-many-questions']);
  expect(problems(parseQuestions('# Questions\n\nNone.'))).toEqual(['1:3 error missing-questions']);
});

test.each(["## Files I'd like to see", 'Please also share these files:', '## 보고 싶은 파일'])(
  '%j heads the files',
  (head) => {
    expect(parseDocument(TEXT.replace('## Files to see', head)).value.value).toEqual(VALUE);
  },
);

test('the files may come first', () => {
  const [asked, files] = TEXT.split(/(?=## Files)/);
  expect(parseDocument(`# Questions\n\n${files}\n#${asked}`).value.value).toEqual(VALUE);
});

test('options that are severities or verdicts do not make a reply', () => {
  const text =
    '1. Which level?\n   - LOW: drop it (recommended)\n   - HIGH: keep it\n2. Which policy?\n   - ACCEPT\n   - REJECT';
  expect(parseDocument(text).value.kind).toBe('questions');
});

test.each(['src/a.js:10-60', 'src/a.js#L10-L60', 'src/a.rs#Cart::total', 'app/(shop)/page.tsx:3'])(
  'the part %s is kept as written',
  (part) => {
    const items = [`\`${part}\``, part, `${part} — for the total`, `${part}: for the total`, `\`${part}\` (why)`];
    const text = `# Questions\n\n## Files to see\n\n${items.map((item) => `- ${item}\n`).join('')}`;
    expect(parseDocument(text).value.value.files).toEqual(items.map(() => part));
  },
);

test('a range after the closing backtick belongs to the path', () => {
  expect(parseQuestions('Files to see:\n- `a.js`:10-60').value.files).toEqual(['a.js:10-60']);
});

test.each([
  ['## Searches\n\n- `vatRate`\n- `a, b(` — who calls it\n\nThen I can write the `Steps`.', ['vatRate', 'a, b(']],
  ['**Searches:**\n- `a`, `b` or `c` in `src/`', ['a', 'b', 'c']],
  ['Searches\nvatRate\nnew Cart( — the callers\n"tax - rate" (the label)', ['vatRate', 'new Cart(', 'tax - rate']],
  ['## 검색\n```\nvatRate\ntotal(\n```', ['vatRate', 'total(']],
])('searches alone may be asked for: %j', (list, searches) => {
  expect(parseDocument(`# Questions\n\n${list}`).value.value).toEqual({ questions: [], files: [], searches });
});

test.each(Object.entries({ ...PASTES, 'a select-all': selectAll }))('searches follow files with %s', (_name, paste) => {
  const text = `${TEXT}\n## Searches\n\n- \`vatRate\`\n`;
  expect(parseDocument(paste(text)).value.value).toEqual({ ...VALUE, searches: ['vatRate'] });
});

test('an empty list of searches is absent', () => {
  expect(parseDocument(`${TEXT}\n## Searches\n\nNone\n`).value.value).toStrictEqual(VALUE);
});

test('questions need no title, and a closing remark is no part of the last', () => {
  const text = 'I need to know this.\n\n1. Which store?\n2. Which port?\n\nThen I can plan.';
  expect(parseDocument(text).value.value.questions.map(({ question }) => question)).toEqual([
    'Which store?',
    'Which port?',
  ]);
});

test.each([
  '## Why is it slow?\n\nIt reads all.\n\n## Can I help?\n\nYes.',
  '# Checklist\n\n- Are there tests?\n- Are there docs?',
  'Status: needs_decision\nSummary: stuck\nFiles changed: none\nDecision requested:\n- Which store?\n- Which port?',
  'Nice. Is that all?',
])('%j is not a list of questions', (text) => {
  const result = parseDocument(text);
  expect(result.value?.kind ?? result.kind).not.toBe('questions');
});

test.each([
  ['## Commands\n\n- `git log -3` — to see the history\n- Run `npm test`.', ['git log -3', 'npm test'], []],
  ['**Commands to run:**\n\nPlease run these:\n\n1. `ls`\n2. `pwd`\n\nThen I can plan.', ['ls', 'pwd'], []],
  ['## Commands\n\n```sh\ncd src\nls\n```', ['cd src\nls'], []],
  ['## Commands\n\nNone', undefined, []],
  ['## Commands\n\n- `ls`\n- Never `rm x`\n- `a` or `b`\n- pwd', ['ls'], ['Never `rm x`', '`a` or `b`', 'pwd']],
  ['## Commands\n\n- `ls`\n\nDo not run:\n\n- `rm x`', ['ls'], ['`rm x`']],
  ['## Commands\n\n- `ls`\n  - `rm x` comes later', ['ls'], ['`rm x` comes later']],
  ['## Commands\n\n```python\nprint(1)\n```', undefined, ['print(1)']],
  ['## Commands\n\ngit status', undefined, ['git status']],
  [
    '## Logs I need\n\n- the server log\n- the build log\n\n## Versions\n\nOf Node.',
    undefined,
    ['Logs I need', 'Versions'],
  ],
  ['- whatever configures the pool', undefined, ['whatever configures the pool']],
])('only a plainly marked command is read, and the rest is named: %j', (section, commands, unread) => {
  const { value, diagnostics } = parseDocument(`${TEXT}\n${section}\n`);
  expect(value.value.commands).toEqual(commands);
  expect(diagnostics.map(({ message }) => message.split('"')[1])).toEqual(unread);
});

test('a page with a list of commands is no request to run them', () => {
  expect(parseDocument('## Commands\n\n- `npm run deploy`\n').ok).toBe(false);
});
