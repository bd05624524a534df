import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../support/effort.js';
import { asRendered, CLEAN, planOf, problemsOf } from './support.js';

const clean = planOf(CLEAN);

/** Applies `change` to each line that is not in a code block. */
const inProse = (change) => (text) =>
  text
    .split(/(^ *```\w+\n[\s\S]*?^ *```$)/m)
    .map((part, index) => (index % 2 ? part : change(part)))
    .join('');
const replace = (pattern, replacement) => inProse((text) => text.replace(pattern, replacement));
const translate = (pairs) =>
  inProse((text) =>
    pairs
      .split('|')
      .reduce(
        (result, pair) => result.replace(new RegExp(`(?<=[#-] )${pair.split('=')[0]}`, 'g'), pair.split('=')[1]),
        text,
      ),
  );
const flush = (text) => text.replace(/^ {2}/gm, '');
const LABEL = /^- (Files|Change|Verify):/gm;

const WORDING = {
  'bold labels': replace(LABEL, '- **$1:**'),
  'bold labels with the colon outside, and no bullets': (text) => flush(replace(LABEL, '**$1**:')(text)),
  'labels as paragraphs': (text) => flush(replace(LABEL, '\n$1:')(text)),
  'labels as subheadings': (text) => flush(replace(/^- (Files|Change|Verify): /gm, '\n#### $1\n\n')(text)),
  'numbered labels': replace(LABEL, '1. $1:'),
  'bold lines for headings': replace(/^#+ (.*)/gm, '**$1**'),
  'bold inside headings': replace(/^(#+) (.*)/gm, '$1 **$2**'),
  'deeper headings': replace(/^#/gm, '##'),
  'headings all of one depth': replace(/^#+/gm, '##'),
  'headings all at the top depth': replace(/^#+/gm, '#'),
  'underlined headings': (text) => replace(/^## (.*)/gm, '$1\n-----')(replace(/^# (.*)/gm, '$1\n=====')(text)),
  'capital letters': replace(/^## .*|Step \d|^- \w+:/gm, (name) => name.toUpperCase()),
  'numbered headings with emoji and colons': replace(/^## (.*)/gm, '## 🎯 1. $1:'),
  'sections as labels': replace(
    /^## (.*)\n\n(?=(\w)?)/gm,
    (_all, name, inline) => `**${name}:**${inline ? ' ' : '\n'}`,
  ),
  'dashes after the labels': replace(/^- (Files|Verify): /gm, '- $1 — '),
  'numbered checks': replace(/^- Verify:/gm, '- Verify 1:'),
  'a dash after the step number': replace(/(Step \d):/g, '$1 —'),
  'steps as a numbered list': (text) =>
    text.replace(
      /### Step (\d): (.*)\n\n([\s\S]*?)(?=\n##)/g,
      (_all, n, title, body) => `${n}. **${title}**\n${body.replace(/^(?=.)/gm, '   ')}`,
    ),
  'steps as numbered lines above their bullets': replace(/^### Step (\d):/gm, '$1.'),
  'steps as numbered headings': replace(/^### Step (\d):/gm, '### $1.'),
  'steps as numbered bold lines': replace(/^### Step (\d): (.*)/gm, '**$1. $2**'),
  'no Steps heading': replace('## Steps\n', ''),
  'no title': (text) => text.slice(text.indexOf('Executor')),
  'rules between the parts': replace(/^(?=##)/gm, '---\n\n'),
  'nested files and checks': replace(
    /^- (Files|Verify): (.*)/gm,
    (_all, label, value) => `- ${label}:\n  - ${value.replace('`, ', '`\n  - ')}`,
  ),
  'Verify as a fenced block': replace(
    /^- (Verify:)? ?`(.*)` → /gm,
    (_all, label, command) => `- ${label ?? 'Run:'}\n  \`\`\`bash\n  ${command}\n  \`\`\`\n  → `,
  ),
  'Verify as a flush fenced block': replace(/^- Verify: `(.*)` → /gm, '- Verify:\n\n```sh\n$ $1\n```\n\nExpected: '),
  'a fence on the line of its label': replace(/^- Verify: `(.*)` → /gm, '- Verify: ```bash\n  $1\n  ```\n  → '),
  '"Expected:" on the next line': replace(/ → /g, '\n  Expected: '),
  '"Expected:" as a nested item': replace(/ → /g, '\n  - **Expected:** '),
  '"Expected:" as the next item': replace(/ → /g, '\n- Expected: '),
  'Final acceptance as a table': replace(
    /(?<=acceptance\n\n)- (.*) → (.*)\n- (.*) → (.*)/,
    '| Command | Result |\n|---|---|\n| $1 | $2 |\n| $3 | $4 |',
  ),
  'commands and paths without backticks': replace(/^- (?:Files|Verify).*|^.* → .*/gm, (line) =>
    line.replaceAll('`', ''),
  ),
  Korean: translate(
    'Implementation Plan=구현 계획|Goal=목표 (Goal)|Context=배경|Do not=금지 사항|Steps=단계|Step (\\d)=$1단계|Files=파일|Change=변경|Verify=검증|Final acceptance=최종 검증|Stop conditions=중단 조건',
  ),
  Japanese: translate(
    'Implementation Plan=実装計画|Goal=目的|Context=背景|Do not=禁止事項|Steps=手順|Step 1: =ステップ１：|Step (\\d): =手順$1　|Files: =ファイル：|Change=変更内容|Verify=確認|Final acceptance=最終確認|Stop conditions=停止条件',
  ),
  'Korean with longer names': translate(
    'Goal=목표|Do not=하지 말아야 할 일|Steps=단계별 작업|Change=변경 내용|Verify=검증 명령|Final acceptance=최종 승인 조건',
  ),
  'traditional Chinese': translate(
    'Implementation Plan=實作計畫|Goal=一、目標|Context=背景|Do not=禁止事項|Steps=步驟|Step (\\d): =步驟 $1：|Files: =檔案：|Change: =變更：|Verify: =驗證：|Final acceptance=最終驗收|Stop conditions=停止條件',
  ),
  'simplified Chinese': translate(
    'Implementation Plan=实施计划|Goal=目标|Context=上下文|Do not=不要做|Steps=步骤|Step 2: =第二步：|Step (\\d): =第 $1 步：|Files: =文件：|Change: =修改：|Verify: =验证：|Final acceptance=最终验收|Stop conditions=停止条件',
  ),
};

const CHARACTERS = {
  'plain arrows': replace(/→/g, '->'),
  'double arrows': replace(/→/g, '⇒'),
  'typographic bullets': replace(/^( *)- /gm, '$1• '),
  'bullets with tabs': replace(/^- /gm, '•\t'),
  'no-break spaces': replace(/(?<=[#:-]) (?=\S)/g, '\u00a0'),
  'zero-width spaces': replace(/^(?=\S)|(?<=\w)$/gm, '\u200b'),
  'citation marks': replace(/(?<=coupon\.|passed|cents)$/gm, ' :contentReference[oaicite:0]{index=0}'),
  'trailing spaces': replace(/(?<=\S)$/gm, '  '),
};

const SURROUNDINGS = {
  'a preamble and a sign-off': (text) =>
    `Sure! Here is the plan. Step 1 comes first.\n\n${text}\nLet me know if you want changes!\n`,
  'front matter': (text) => `---\ntitle: Coupons\n---\n${text}`,
  'a wrapping fence': (text) => `\`\`\`\`markdown\n${text}\`\`\`\`\n`,
  'a badly nested wrapping fence, in a chat': (text) =>
    `Here you go:\n\n\`\`\`markdown\n${text}\`\`\`\n\nHope this helps.\n`,
  'terminal indentation': (text) => text.replace(/^(?=.)/gm, '    '),
  'the same plan twice': (text) => `${text}\n${text}`,
};

const inTwoMessages = (text, start) =>
  `\`\`\`\`markdown\n${text.replace(start, (rest) => `\`\`\`\`\n\nHere is the rest:\n\n\`\`\`\`markdown\n${rest}`)}\`\`\`\`\n`;

const ENDINGS = { LF: (text) => text, 'CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}` };

test('the clean plan is read in full, with nothing to say', () => {
  expect(problemsOf(CLEAN, 'warning')).toEqual([]);
  expect(clean).toMatchObject({
    goal: 'Let the cart apply a percentage coupon.',
    context: 'A Python package, tested with pytest.',
    doNot: ['Add a dependency', 'Edit `setup.cfg`'],
    finalAcceptance: [
      { command: 'python3 -m pytest', expected: 'all tests pass' },
      { command: 'git diff --check', expected: 'exit 0' },
    ],
    stopConditions: ['`cart/__init__.py` does not exist', 'Totals are not whole cents'],
  });
  expect(clean.steps).toHaveLength(3);
  expect(clean.steps[1]).toEqual({
    title: 'Add the function',
    files: ['cart/coupon.py', 'cart/__init__.py'],
    change:
      'Add this function and export it.\n```python\n# Step 1: work in cents\ndef apply(total: int, percent: int) -> int:\n    return total * (100 - percent) // 100\n```',
    verify: [
      { command: 'grep -c "percent: int) -> int" cart/coupon.py', expected: 'prints 1' },
      { command: 'python3 -m pytest tests/test_coupon.py', expected: '1 passed' },
    ],
  });
});

describe('gives the same plan as the clean file', () => {
  const forms = {
    ...WORDING,
    ...CHARACTERS,
    ...SURROUNDINGS,
    ...ENDINGS,
    'no-break spaces everywhere': (text) => text.replaceAll(' ', '\u00a0'),
    'a quoted paste': (text) => text.replace(/^/gm, '> '),
    'lines padded with spaces': (text) => text.replaceAll('\n', '  \n'),
    'colour codes': replace(/^#.*/gm, '\u001b[1;32m$&\u001b[0m'),
    "a terminal's border": (text) => text.replace(/^(.*)\n/gm, '│ $1 │\n'),
    'every mark escaped': (text) => text.replace(/[#`*_-]/g, '\\$&'),
    "ChatGPT's canvas": (text) => `:::writing{variant="document"}\n${text}:::\n`,
    'citations as bare words and links': (text) =>
      text
        .replace('1 passed', '$& citeturn0search1')
        .replace('no output', '$& ([a](https://a.test/?utm_source=chatgpt.com))'),
    'a check that is commented out': (text) => text.replace('1 passed\n', '$&<!--\n- Verify: `make clean` → ok\n-->\n'),
    'a code block in the chat after a short wrapping fence': (text) =>
      `\`\`\`markdown\n${text}\`\`\`\nThen run:\n\`\`\`\nplanrelay load\n\`\`\`\n`,
    "an agent's answer in a terminal": (text) => `• ${text.replace(/\n(?=.)/g, '\n  ')}`,
    'a fence after a preamble with headings': (text) => `## My thoughts\n\nFine.\n\n\`\`\`\`md\n${text}\`\`\`\`\n`,
    'reasoning with only its closing tag': (text) => `A draft:\n\n${text.replace('180', '170')}\n</think>\n\n${text}`,
    'two messages': (text) => inTwoMessages(text, '### Step 3'),
    'two messages, cut inside a step': (text) => inTwoMessages(text, '- Verify: `grep -c'),
    'two messages that both have the title': (text) =>
      inTwoMessages(text.replace('### Step 3', '# Implementation Plan (continued)\n\n$&'), '# Implementation Plan ('),
    'the same plan in two fences': (text) => `\`\`\`markdown\n${text}\`\`\`\n\n`.repeat(2),
  };
  test.each(Object.entries(forms))('%s', (_name, form) => {
    expect(planOf(form(CLEAN))).toEqual(clean);
  });

  test('any combination of them', () => {
    const one = (table) => fc.constantFrom(...Object.keys(table));
    const tables = [WORDING, CHARACTERS, SURROUNDINGS, ENDINGS];
    const property = fc.property(fc.tuple(...tables.map(one)), (names) => {
      expect(planOf(names.reduce((text, name, at) => tables[at][name](text), CLEAN))).toEqual(clean);
    });
    fc.assert(property, seeded(4, 200));
  });
});

describe('text copied from the rendered page', () => {
  const outline = ({ steps, finalAcceptance, doNot, stopConditions }) => ({
    steps: steps.map(({ title, files, verify }) => ({ title, files, verify })),
    finalAcceptance,
    items: [doNot.length, stopConditions.length],
  });
  test.each([
    ['a language and a button above code', CLEAN, {}],
    ['both on one line', CLEAN, { header: (language) => `${language}Copy code` }],
    ['nothing above code', CLEAN, { header: () => '' }],
    ['bullets', CLEAN, { bullet: '• ' }],
    ...[
      'steps as a numbered list',
      'nested files and checks',
      'Verify as a fenced block',
      '"Expected:" on the next line',
      'Korean',
      'Japanese',
      'simplified Chinese',
    ].map((name) => [name, WORDING[name](CLEAN), {}]),
    ['a preamble and a sign-off', SURROUNDINGS['a preamble and a sign-off'](CLEAN), {}],
  ])('keeps its steps and is warned of: %s', (_name, text, options) => {
    const pasted = asRendered(text, options);
    expect(outline(planOf(pasted))).toEqual(outline(clean));
    expect(problemsOf(pasted, 'warning')).toEqual([expect.stringMatching(/^lost-markup /)]);
  });

  test('keeps a list of files whose items became paragraphs', () => {
    const pasted = asRendered(WORDING['nested files and checks'](CLEAN)).replaceAll('\n', '\n\n');
    expect(outline(planOf(pasted))).toEqual(outline(clean));
  });

  test('takes no key of a YAML listing for a label', () => {
    const text = WORDING['steps as a numbered list'](
      CLEAN.replace('# Step 1: work in cents', 'files:\n  verify: true'),
    );
    expect(outline(planOf(asRendered(text)))).toEqual(outline(clean));
  });
});

test.each([
  ['a numbered list', WORDING['steps as a numbered list']],
  ['numbered headings', WORDING['steps as numbered headings']],
  ['plain lines', (text) => asRendered(WORDING['steps as a numbered list'](text))],
])('a step may have the name of a section or a label, in %s', (_name, form) => {
  const { steps } = planOf(form(CLEAN.replace('Add the function', 'Verification')));
  expect(steps.map(({ title }) => title)).toEqual(['Write the failing test', 'Verification', 'Document it']);
});

test.each(['$1 [$2](#part)', '$1 [](https://example.com/plan.md#part)$2', '$1 <a id="part"></a>$2'])(
  'headings of the form %s are read by their words',
  (form) => {
    expect(planOf(replace(/^(#+) (.*)$/gm, form)(CLEAN))).toEqual(clean);
  },
);

test.each([
  ['bare', CLEAN],
  ['fenced', `\`\`\`\`markdown\n${CLEAN}\`\`\`\`\n`],
])("a draft in a model's reasoning is no second plan beside a %s one", (_, plan) => {
  expect(planOf(`<think>\nGoal: think.\nStep 1: files?\n\`\`\`\nx\n\`\`\`\n</think>\n\n${plan}`)).toEqual(clean);
});

test.each([
  'bash\nCopy\nDownload\nmake',
  'Bash\nmake\nUse code with caution.',
  'code\nBash\ndownload\ncontent_copy\nexpand_less\nmake',
])("the buttons of a chat's code block are no checks: %j", (block) => {
  const pasted = asRendered(CLEAN).replace(/^Verify:.*/m, `Verify:\n${block}\nExpected: exit 0`);
  expect(planOf(pasted).steps[0].verify).toEqual([{ command: 'make', expected: 'exit 0' }]);
});

test('a closing tag of reasoning is content inside a code block', () => {
  expect(planOf(CLEAN.replace('  # Step 1: work in cents', '</think>')).steps[1].change).toContain('</think>');
});

test.each(['  def apply', '<<<<<<< SEARCH\na\n=======\nb\n@\n>>>>>>> REPLACE\n'])(
  'a message that ends inside code is refused: %j',
  (code) => {
    const text = CLEAN.replace('  def apply', code.includes('@') ? `${code}$&` : '@$&');
    expect(problemsOf(inTwoMessages(text, '@'))).toContainEqual(expect.stringMatching(/^cut-off /));
  },
);
