import { expect, test } from 'vitest';
import { readSource } from '../../../src/documents/markdown/source.js';
import { findPlan } from '../../../src/documents/plan/find.js';
import { parsePlan } from '../../../src/documents/plan/parse.js';
import { readPlan } from '../../../src/documents/plan/read.js';
import { CLEAN, planOf, problemsOf } from './support.js';

const upTo = (text) => CLEAN.slice(0, CLEAN.indexOf(text) + text.length);
const without = (pattern) => CLEAN.replace(pattern, '');

test.each([
  ['no Goal', without(/## Goal\n\n.*\n/), ['missing-section 1:1']],
  ['no Files', without(/- Files.*\n/), ['missing-files 20:5']],
  ['no Change', without(/- Change.*\n/), ['missing-change 20:5']],
  ['no Verify', without(/- Verify.*\n/), ['missing-verify 20:5']],
  ['a path that climbs out', CLEAN.replace('docs/coupon', 'docs/../../coupon'), ['path-outside-repository 40:11']],
  ['an absolute path', CLEAN.replace('docs/coupon.md', 'C:\\coupon.md'), ['path-outside-repository 40:11']],
  ['a placeholder', CLEAN.replace('git diff --check', '<command>'), ['placeholder 53:4']],
  ['an unclosed backtick', CLEAN.replace('*.md`', '*.md'), ['unclosed-code 48:11']],
  ["a step's lost heading", without(/### Step 2.*/), ['repeated-field 28:3']],
  ['a Verify outside every step', `${CLEAN}\n## Also\n\n- Verify: \`make\` → ok\n`, ['stray-field 62:3']],
  ['a lost closing fence', without(/ {2}```\n/), ['unclosed-fence 30:3']],
  ['a second, different plan', CLEAN + CLEAN.replace('180', '170'), ['multiple-plans 59:3']],
  ['a cut inside a command', upTo('`git di'), ['cut-off 53:3', 'unclosed-code 53:3']],
  ['a cut after an arrow', upTo('--check` →'), ['cut-off 53:3']],
  ['a cut inside a heading', upTo('## Stop cond'), ['cut-off 55:4']],
  ['a cut between steps', upTo('1 passed\n'), ['missing-section 36:3', 'cut-off 36:3']],
  ['a cut inside the wrapping fence', `\`\`\`\`md\n${upTo('Totals')}`, ['cut-off 59:1']],
])('refuses %s', (_name, text, errors) => {
  expect(problemsOf(text)).toEqual(errors);
});

test('a plan cut anywhere before its last check is never accepted', () => {
  for (let length = 1; length < CLEAN.indexOf('- `python3 -m pytest` →') + 2; length += 1) {
    expect(parsePlan(CLEAN.slice(0, length)).ok, CLEAN.slice(0, length)).toBe(false);
  }
});

test('a template may hold placeholders', () => {
  expect(problemsOf(CLEAN.replace('git diff --check', '<command>'), 'error', { template: true })).toEqual([]);
});

test('a fix plan needs only Goal, Steps and Final acceptance', () => {
  const text = without(/## Context[\s\S]*?(?=## Steps)|## Stop[\s\S]*/g);
  expect(planOf(text)).toMatchObject({ context: '', doNot: [], stopConditions: [] });
  expect(problemsOf(text, 'warning')).toHaveLength(3);
});

test.each([
  [/(?<=Files: ).*/, 'unspecified', 'unspecified-files 22:10'],
  [/(?<=- Verify: ).*/, 'none', 'no-checks 24:11'],
  [/(?<=- Verify: ).*/, '`make deploy` is documented', 'manual-check 24:11'],
  [/(?<=acceptance\n\n).*\n.*/, 'none', 'no-checks 50:4'],
  [/$/, '\nAlso halt on Fridays.\n', 'ignored-text 60:1'],
])('warns of %s as %j', (pattern, value, warning) => {
  const text = CLEAN.replace(pattern, value);
  expect([problemsOf(text), problemsOf(text, 'warning')]).toEqual([[], [warning]]);
});

test('does not warn of a check in plain prose', () => {
  expect(problemsOf(CLEAN.replace(/(?<=- Verify: ).*/, 'Look at the cart'), 'warning')).toEqual([]);
});

test('says once which steps have no files, and once which have no check', () => {
  const { diagnostics } = parsePlan(
    CLEAN.replace(/(?<=Files: ).*/g, 'unspecified').replace(/(?<=Verify: ).*ImportError/, 'none'),
  );
  expect(diagnostics.map(({ message }) => message)).toEqual([
    'The steps have no complete list of files, so any file may change there.',
    'Step 1 has no check.',
  ]);
});

test('keeps unknown sections, rules of its own and notes in a step', () => {
  const text = CLEAN.replace(/Executor rules.*/, 'Executor rules: ask first.')
    .replace('ImportError', 'ImportError\n- Risk: low')
    .replace('## Steps', '## Design\n\nSmall.\n\n## Steps');
  expect(planOf(text).otherSections).toEqual([
    { heading: 'Preface', body: 'Executor rules: ask first.' },
    { heading: 'Design', body: 'Small.' },
  ]);
  expect(planOf(text).steps[0].change).toBe('Assert that ten percent off 200 is 180.\n\n- Risk: low');
});

test("keeps the author's number for a step that is out of order", () => {
  expect(planOf(CLEAN.replace('Step 3', 'Step 5')).steps.map(({ label }) => label)).toEqual([
    undefined,
    undefined,
    'Step 5',
  ]);
});

test('locates a value in the text as the user gave it', () => {
  const reading = readPlan(readSource(CLEAN.replace('- Change: Assert', '\u200b\u200b-\u00a0Change: Assert')));
  expect(reading.locate(['steps', 0, 'change'], 'ten percent')).toEqual({
    line: 23,
    column: 25,
    endLine: 23,
    endColumn: 36,
  });
  expect(reading.locate(['steps', 1, 'verify', 1, 'command'])).toMatchObject({ line: 36, column: 11 });
});

test('finds the fix plan of a reply, and no plan in a README', () => {
  const found = findPlan(readSource(`# Review\n\nVerdict: REVISE\n\n\`\`\`markdown\n${CLEAN}\`\`\`\n`));
  expect(readPlan(found.source, {}, found.index).plan).toEqual(planOf(CLEAN));
  expect(findPlan(readSource('# Tool\n\n## Goal\n\nBe small.\n\n## Steps\n\n1. Install\n2. Run\n'))).toBeUndefined();
});
