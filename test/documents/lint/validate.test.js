import { expect, test } from 'vitest';
import { lintLevelsSchema } from '../../../src/documents/lint/levels.js';
import { validateDocument } from '../../../src/documents/lint/validate.js';
import { TIME_LIMIT_MS, timeOf } from '../../support/time.js';
import { numbered, planText } from './example-plan.js';

const VAGUE = planText({ field: '- Change: Keep `as needed` in the text, and fix callers as needed.' });
const ids = (text, options) => validateDocument(text, options).diagnostics.map(({ ruleId }) => ruleId);

test('a warning keeps the document, and points at the words in prose, not at the same words in code', () => {
  const { ok, value, diagnostics } = validateDocument(VAGUE);
  expect([ok, value.kind, value.value.goal]).toEqual([true, 'plan', 'Parse ids.']);
  expect(diagnostics).toMatchObject([{ ruleId: 'vague-wording', severity: 'warning', line: 20, column: 57 }]);
});

test('the place is in the text as it was pasted', () => {
  const pasted = `Here is the plan:\n\n\`\`\`\`markdown\n${VAGUE}\`\`\`\`\n`.replaceAll('\n', '\r\n');
  expect(validateDocument(pasted).diagnostics).toMatchObject([{ line: 23, column: 57 }]);
});

test('strict makes a warning an error, and the kind is still told', () => {
  expect(validateDocument(VAGUE, { strict: true })).toMatchObject({
    ok: false,
    kind: 'plan',
    diagnostics: [{ severity: 'error' }],
  });
});

test('a plan with errors is linted in the same pass', () => {
  const { ok, diagnostics } = validateDocument(VAGUE.replace('Parse ids.', ''));
  expect(ok).toBe(false);
  expect(diagnostics.map(({ severity }) => severity)).toEqual(['error', 'warning']);
});

test('the fix plan of a reply is linted, and may be short', () => {
  const fix = planText({ field: '- Change: Fix it somehow.', headings: numbered(1) });
  const reply = `1. **HIGH** lib/id.js:1\n   - Evidence: it throws.\n   - Fix: return null.\n\nVerdict: REVISE\n\n${fix}`;
  expect(ids(reply)).toEqual(['vague-wording']);
});

test('a template may have gaps and placeholders', () => {
  const template = planText({ field: '- Verify: `<command>` → <expected result>', doNot: '- TBD' });
  expect(ids(template)).toEqual(['unfilled-gap', 'placeholder', 'placeholder']);
  expect(ids(template, { template: true, strict: true })).toEqual([]);
});

test('an unknown rule is refused by name', () => {
  expect(lintLevelsSchema.safeParse({ 'vague-words': 'off' }).error.message).toContain('vague-words');
});

test.each([
  ['nested commands', `- Verify: \`echo ${'$('.repeat(5000)}x${')'.repeat(5000)}\` → exit 0`],
  ['arguments', `- Verify: \`tail ${'--watchx '.repeat(1700)}\` → exit 0`],
  ['pipes', `- Verify: \`${'grep -r x | '.repeat(40_000)}wc\` → exit 0`],
  ['changes of folder', `- Verify: \`${'cd a; '.repeat(2600)}make\` → exit 0\n`.repeat(5)],
  ['downloads', `- Verify: \`${'curl x; sh a; '.repeat(1100)}make\` → exit 0\n`.repeat(5)],
  ['open quotes', `- Change: as needed ${'“[insert '.repeat(30_000)}`],
  ['lines', `- Change: ${'as needed TBD\n  '.repeat(25_000)}x`],
])('a field with a great many %s is linted in a few seconds', (_, field) => {
  expect(timeOf(() => expect(ids(planText({ field })).length).toBeLessThan(10))).toBeLessThan(TIME_LIMIT_MS);
});
