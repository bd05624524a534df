import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument, readDocument } from '../../src/documents/document.js';
import { renderDocument } from '../../src/documents/render.js';
import { parseWorkResult } from '../../src/documents/work-result/parse.js';
import { EFFORT } from '../support/effort.js';
import { TIME_LIMIT_MS, timeOf } from '../support/time.js';
import { PLAN, RUNS, text } from './arbitraries.js';
import { fixture, problems } from './fixtures.js';
import { PACKET } from './work-packet/packet.js';

const PLAN_TEXT = renderDocument({ kind: 'plan', value: PLAN });
const fenced = (markdown) => `\`\`\`\`markdown\n${markdown}\`\`\`\`\n`;

test.each([
  ['a README', '# Tool\n\nIt parses.\n\n## Goal\n\nSpeed.\n\n## Install\n\n1. Run `npm i`\n'],
  ['a changelog', '# Changelog\n\n## 1.1\n\n- Fix: a leak in `a.js`\n- Minor: wording\n- REJECT bad input\n'],
  ['a page that quotes a plan', `# Guide\n\nWrite this:\n\n${fenced(PLAN_TEXT)}`],
  ['a page that quotes a reply', `# Guide\n\nIt answers:\n\n${fenced(fixture('reply-revise'))}`],
  ['a page about the documents', '# Formats\n\n## Code Review Request\n\nEvidence.\n\n## Work Packet\n\nA step.\n'],
  ['a decision record', '# Use Postgres\n\nStatus: complete\n\n## Summary\n\nIt fits.\n\n## Decision\n\nAccepted\n'],
  ['a product review', '# The X200\n\nVerdict: a fine laptop.\n'],
  ['frequent questions', '# Questions\n\n## Is it free?\n\nYes.\n\n## Is it fast?\n\nVery.\n'],
  ['a word', 'Accept'],
  ['a password', 'hunter2'],
])('%s is no protocol document', (_name, markdown) => {
  const result = parseDocument(markdown);
  expect([result.kind, ...problems(result)]).toEqual([null, expect.stringContaining('error unknown-document')]);
});

test('a plan in a fence between chat is a plan', () => {
  expect(parseDocument(`## Analysis\n\nIt is small.\n\n${fenced(PLAN_TEXT)}\nGood luck!`).value).toEqual({
    kind: 'plan',
    value: PLAN,
  });
});

test('a broken document keeps its kind', () => {
  expect(parseDocument(PLAN_TEXT.slice(0, PLAN_TEXT.indexOf('- Change')))).toMatchObject({ ok: false, kind: 'plan' });
  expect(parseDocument('# Code Review Request\n\nYou are the')).toMatchObject({ ok: false, kind: 'review-request' });
  expect(parseDocument('Verdict: ACCEPT if it builds')).toMatchObject({ ok: false, kind: 'review-reply' });
});

test('a refusal names its limit, and no kind', () => {
  expect(parseDocument('x'.repeat(600_000))).toMatchObject({
    kind: null,
    diagnostics: [{ ruleId: 'document-too-large' }],
  });
});

test("lint gets a reply's fix plan, placed in the reply", () => {
  expect(readDocument(fixture('reply-revise')).planReading.locate(['steps', 0, 'change']).line).toBe(33);
});

test('a mutated document never throws or stalls, and its diagnostics point into it', () => {
  const samples = [
    ...['hand-written', 'reply-revise', 'reply-accept'].map(fixture),
    PLAN_TEXT,
    renderDocument({ kind: 'work-packet', value: PACKET }),
    '# Questions\n\n1. Which?\n   - a (recommended)\n   - b\n\n## Files\n\n- `a.js`\n',
    '# Work Result\n\n- Status: complete\n- Summary: done\n- Files changed: `a.js`\n',
  ];
  const edits = fc.array(fc.tuple(fc.nat(2000), fc.nat(60), text), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.constantFrom(...samples), edits, (sample, cuts) => {
    const mutated = cuts.reduce((whole, [place, length, insert]) => {
      const at = place % (whole.length + 1);
      return whole.slice(0, at) + insert + whole.slice(at + length);
    }, sample);
    const results = [];
    expect(timeOf(() => results.push(parseDocument(mutated), parseWorkResult(mutated)))).toBeLessThan(TIME_LIMIT_MS);
    for (const { ok, diagnostics } of results) {
      expect(ok).toBe(diagnostics.every(({ severity }) => severity !== 'error'));
      for (const { line } of diagnostics) expect(mutated.split(/\n|\r/)[line - 1]).toBeDefined();
    }
  });
  fc.assert(property, RUNS);
});

const REVIEW_HEAD = '# Code Review Request\n## Goal\nx\n## Diff\nNone\n';
const STEP_RESULTS = `${REVIEW_HEAD}## Step results\n`;
const VERIFICATION = `${STEP_RESULTS}## Verification\n`;
const HEADS = ['', 'Verdict: ', 'Verdict: ACCEPT — ', '- [HIGH] ', STEP_RESULTS, VERIFICATION, '# Questions\n1. '];
const IN_A_LINE = ['ACCEPT. ', ' → PASS', '\t', ' ', '(“', 'Fix: a. ', 'no must '];

test.each([
  ...IN_A_LINE.map((unit) => [unit, HEADS]),
  ['REVISE\n', ['Verdict: ']],
  ['- [LOW] a.js\n', ['Verdict: ACCEPT — ']],
  ['| Fix | b |\n', ['- [HIGH] ']],
  ['Status: done\n', [VERIFICATION]],
  ['1. Why?\n', ['# Questions\n']],
])('100 KB of %j is not slow', (unit, heads) => {
  for (const head of EFFORT > 1 ? HEADS : heads) {
    const flooded = `${head}${unit.repeat(100_000 / unit.length)}x`;
    expect(timeOf(() => parseDocument(flooded))).toBeLessThan(TIME_LIMIT_MS);
  }
});
