import { expect, test } from 'vitest';
import { validateDocument } from '../../../src/documents/lint/validate.js';
import { projectFile } from '../fixtures.js';
import { planText } from './example-plan.js';

const validate = (...rules) => validateDocument(planText(), { rules });

test('the rule in the manual finds what it says, at the file', async () => {
  const [, source] = /```js\n(.*?)```/s.exec(projectFile('docs/lint.md'));
  const { default: rule } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const { ok, diagnostics } = validateDocument(planText({ field: '- Files: `migrations/1.sql`' }), { rules: [rule] });
  expect([ok, diagnostics]).toMatchObject([false, [{ ruleId: 'team/no-migrations', severity: 'error', column: 11 }]]);
  expect(validate(rule).diagnostics).toEqual([]);
});

test('a problem is a warning at the start of the plan, unless the rule says more', () => {
  const { ok, diagnostics } = validate({ id: 'a', check: () => [{ message: 'No.' }] });
  expect([ok, diagnostics]).toMatchObject([true, [{ severity: 'warning', message: 'No.', line: 1 }]]);
});

test('a rule cannot change the plan', () => {
  expect(validate({ id: 'a', check: (plan) => plan.steps.splice(0).slice(0, 0) })).toEqual(validate());
});

test.each([
  [{ check: () => [] }, 'needs an id'],
  [{ id: 'a::b', check: () => [] }, 'needs an id'],
  [{ id: 'step-count', check: () => [] }, 'two rules'],
  [{ id: 'a' }, 'no function'],
  [{ id: 'a', severity: 'fatal', check: () => [] }, 'severity'],
  [{ id: 'a', check: () => undefined }, 'must return a list'],
  [{ id: 'a', check: () => ['No.'] }, 'must return a list'],
  [{ id: 'a', check: () => Promise.reject(new Error('late')) }, 'cannot be async'],
])('the broken rule %o is refused', (rule, message) => {
  expect(() => validate(rule)).toThrow(message);
});
