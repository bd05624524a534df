import { expect, test } from 'vitest';
import { validateText } from '../../../src/documents/lint/sheet.js';
import { fixture, projectFile } from '../fixtures.js';
import { planText } from './example-plan.js';

const validate = (text) => validateText(text, { template: true });
const fenced = (text) => `\`\`\`\`markdown\n${text}\n\`\`\`\`\n`;
const sheet = (...parts) => `# You are the architect\n\n## Forms\n\n${parts.join('\n')}`;

test('our own sheet is valid, and only as a template', () => {
  const text = projectFile('templates/architect.md');
  expect(validate(text)).toEqual({ kind: null, ok: true, diagnostics: [] });
  expect(validateText(text, {}).ok).toBe(false);
  expect(validate(text.replace(/^- Verify: `.*\n/gm, '')).ok).toBe(false);
});

test.each(['', '   '])('a problem is placed in the sheet, in a fence indented by %j', (indent) => {
  const example = fenced(planText({ field: '- Change: Fix callers as needed.' })).replace(/^(?=.)/gm, indent);
  const text = sheet('1. Plan so:\n', example);
  const [{ line, column }] = validate(text).diagnostics;
  expect(text.split('\n')[line - 1].slice(column - 1)).toBe('as needed.');
});

test('a verdict may be left blank in an example, but not left out', () => {
  const reply = (verdict) => sheet(fenced(`1. **HIGH** \`a.js:1\`\n   - Fix: close it.\n\n${verdict}`));
  expect([reply('Verdict: <ACCEPT | REVISE | REJECT>'), reply('')].map((text) => validate(text).ok)).toEqual([
    true,
    false,
  ]);
});

test('a page that shows no document is still no document', () => {
  expect(validate(sheet(fenced('- Verify: `make`'))).diagnostics).toMatchObject([{ ruleId: 'unknown-document' }]);
});

test('a reply with a fenced fix plan is no sheet', () => {
  const [head, plan] = fixture('reply-revise').split(/(?=^# Implementation Plan)/m);
  expect(validate(head + fenced(plan)).kind).toBe('review-reply');
});
