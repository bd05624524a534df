import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { renderPlan } from '../../../src/documents/plan/render.js';
import { fixture, planOf, problemsOf } from './support.js';

const commandsOf = (checks) => checks.map(({ command }) => command);
const VALIDATION = ['go test ./...', 'go vet ./...'];

test.each([
  ['phases', { Model: ['make build', 'make test', null], Cart: ['make test'] }, []],
  [
    'exec-plan',
    { 'Add the type to `src/coupon.ts`': [], 'Run `npm test` and expect 3 passed': ['npm test'] },
    ['npm run build'],
  ],
  ['validation-commands', { 'Add the model': VALIDATION, 'Use it in the cart': VALIDATION }, VALIDATION],
  ['task-ids', { Setup: [], 'User Story 1': ['npm test', null] }, []],
  ['task-groups', { Model: [], Verification: ['npm test'] }, []],
  ['numbered-tasks', { 'Add the model': [], 'Use it in the cart': [] }, []],
  ['front-matter-todos', { 'Add the model: a type': [], 'Subtract the discount in the cart': [] }, []],
])('%s is a plan with its own steps and checks, and converts', (name, steps, final) => {
  const { kind, value: plan } = parseDocument(fixture(name)).value;
  expect(kind).toBe('plan');
  expect(plan.steps.map(({ title, verify }) => [title, commandsOf(verify)])).toEqual(Object.entries(steps));
  expect(commandsOf(plan.finalAcceptance)).toEqual(final);
  expect(problemsOf(fixture(name), 'warning').join()).not.toContain('unread-check');
  expect(planOf(renderPlan(plan))).toEqual(plan);
});

test.each([
  ['phases', 'Let the cart apply a coupon.', '**Current State Analysis**\n\nTotals are whole cents.'],
  [
    'exec-plan',
    'A shopper can apply a coupon.',
    'Totals are whole cents.\n\n**Plan of Work**\n\nFirst the model, then the cart.',
  ],
  ['front-matter-todos', 'Let the cart apply a coupon.', '**Design**\n\nA coupon is a percentage.'],
])('what %s says to every step is its goal and context', (name, goal, context) => {
  expect(planOf(fixture(name))).toMatchObject({ goal, context });
});

test('a task list with no command says that nothing can be verified', () => {
  const messages = parseDocument(fixture('numbered-tasks')).diagnostics.map(({ message }) => message);
  expect(messages).toContain('The plan has no command to run, so none of its work can be verified.');
});

test.each([
  '# TODO\n\n- [ ] Buy milk\n- [x] Call the bank\n',
  '# TODO\n\n- [ ] 1. Buy milk\n- [ ] 2. Call the bank\n',
  '# Release\n\n## 1. Before\n\n- [ ] Tag it\n\n## 2. After\n\n- [ ] Announce it\n',
])('an ordinary list is no plan: %j', (text) => {
  expect(parseDocument(text)).toMatchObject({ ok: false, kind: null });
});

const phase = (title) => `## ${title}\n\n### Changes Required\n\n#### 1. Edit\n\n- [ ] 1.1 Do it\n\n`;

test.each([
  ['# Tasks: add-coupon\n\n- [ ] Model\n- [ ] Cart\n'],
  ['# Coupons\n\n## Model\n\n- [ ] 1.1 Add\n\n## Cart\n\n- [ ] 2.1 Use\n\n## Notes\n\nNone.\n'],
  ['# Coupons\n\n## Development Approach\n\nTDD.\n\n### Task 1: Model\n- [ ] Add\n\n### Task 2: Cart\n- [ ] Use\n'],
  [`# Coupons\n\n${phase('Phase 1: Model')}${phase('Phase 2: Cart')}## Testing\n\n### Phase 1: Again\n\nLook.\n`],
  ['# Coupon Plan\n\n### Phase 1: Model\n\n**Tasks**:\n1. Add\n\n### Phase 2: Cart\n\n**Tasks**:\n1. Use\n'],
])('%j has the steps Model and Cart', (text) => {
  expect(parseDocument(text).value.value.steps.map(({ title }) => title)).toEqual(['Model', 'Cart']);
});

test('the numbered chapters of a design are no steps', () => {
  expect(parseDocument('# Plan\n\n## 1. Problem\n\nSell.\n\n## 2. Cart\n\nA list.\n').ok).toBe(false);
});
