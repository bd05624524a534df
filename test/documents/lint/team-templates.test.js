import fs from 'node:fs';
import { expect, test } from 'vitest';
import { validateDocument } from '../../../src/documents.js';
import { planText } from '../../support/plans.js';

const TEAM = { requiredSections: ['Rollback'] };
const ids = (text, options) => validateDocument(text, options).diagnostics.map(({ ruleId }) => ruleId);
const PLAN = planText(undefined, { final: ['npm test'] });
const withRollback = (body) => `${PLAN}\n## Rollback\n\n${body}\n`;

test.each([
  ['{{how to go back}}', ['placeholder']],
  ['<steps>', ['placeholder']],
  ['…', ['placeholder']],
  ['- Revert the commit\n- <what else to do>', ['placeholder']],
  ['- Owner: {{name}}\n- Flag: `{{flag}}`', ['placeholder', 'placeholder']],
  ['TBD', ['unfilled-gap']],
  ['<details>\n\nRevert the commit.\n\n</details>', []],
  ['Put `{{name}}` back into the page.', []],
  ['```\n{{name}}\n```', []],
])("a team's section that says %j gives %j, and nothing in a template", (body, expected) => {
  expect(ids(withRollback(body), TEAM)).toEqual(expected);
  expect(ids(withRollback(body), { ...TEAM, template: true })).toEqual([]);
});

test.each(['{{command}}', '{{ test command }}', '<command>'])('%s passes only in a template', (command) => {
  const text = PLAN.replace('npm test', command);
  expect([ids(text, { template: true, strict: true }), ids(text)]).toEqual([[], ['placeholder']]);
});

test('a sheet is validated by the documents that it shows', () => {
  const sheet = fs.readFileSync(new URL('../../../templates/architect.md', import.meta.url), 'utf8');
  expect(validateDocument(sheet, { template: true })).toMatchObject({ ok: true, diagnostics: [] });
  expect(validateDocument(sheet, { ...TEAM, template: true })).toMatchObject({ ok: false, kind: null });
  expect(ids(sheet, { ...TEAM, template: true })).toContain('missing-section');
});

test('the value of a sheet is its first document, even a reply with a blank verdict', () => {
  const reply =
    '# Review\n\n1. **HIGH** <file>\n   - Evidence: <what>\n   - Fix: <how>\n\nVerdict: ACCEPT / REVISE / REJECT\n';
  const sheet = [reply, PLAN].map((example) => `Write this:\n\n\`\`\`markdown\n${example}\`\`\`\n\n`).join('');
  expect(validateDocument(sheet, { template: true })).toMatchObject({ ok: true, value: { kind: 'review-reply' } });
});
