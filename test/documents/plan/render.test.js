import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSource } from '../../../src/documents/markdown/source.js';
import { readChecks } from '../../../src/documents/plan/checks/list.js';
import { renderPlan } from '../../../src/documents/plan/render.js';
import { writeChecks } from '../../../src/documents/plan/write-parts.js';
import { seeded } from '../../support/effort.js';
import { asRendered, CLEAN, fixture, planOf } from './support.js';

const PIECES = [
  ...[
    'word',
    'npm test',
    'none',
    ' ',
    '  ',
    '\t',
    '\n',
    '\n\n',
    '\r\n',
    '`',
    '``',
    '```',
    '\n```\n',
    '\n```js\n',
    '~~~',
    '**',
    '"',
    "'",
  ],
  ...[
    ' → ',
    ' -> ',
    '\n## Goal\n',
    '# Implementation Plan',
    '\n### Step 2: x\n',
    '\n- Verify: `x`\n',
    'Files: ',
    'Expected: ',
  ],
  ...[
    'Manual:',
    '- ',
    '1. ',
    '> ',
    '---',
    '목표',
    '検証：',
    '步驟',
    '\u00a0',
    '\u200b',
    '__init__',
    '<task>',
    'Copy code',
    'Hope this helps',
  ],
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(''));
const filled = text.filter((value) => value !== '' && value !== '<task>');
const value = fc.oneof(filled, fc.constant(''));
const path = filled.filter((name) => !/[\r\n]/.test(name));
const few = (item) => fc.array(item, { maxLength: 2 });
const check = fc.record({ command: fc.option(filled), expected: value });
const step = fc.record(
  {
    title: value,
    label: fc.constantFrom('Task 3', 'REFACTOR-1', 'Step 9'),
    files: fc.option(fc.uniqueArray(path, { maxLength: 2 })),
    change: value,
    verify: few(check),
  },
  { requiredKeys: ['title', 'files', 'change', 'verify'] },
);
const required = {
  goal: value,
  context: value,
  doNot: few(value),
  steps: fc.array(step, { minLength: 1, maxLength: 2 }),
  finalAcceptance: few(check),
  stopConditions: few(value),
};
const other = fc.record({ heading: fc.constantFrom('Notes', 'Current state', '回退方案'), body: value });
const plan = fc.record(
  {
    ...required,
    title: fc.constantFrom('Coupons', 'Plan 7: `a`'),
    otherSections: fc.array(other, { minLength: 1, maxLength: 2 }),
  },
  { requiredKeys: Object.keys(required) },
);

test('writes the clean plan byte for byte', () => {
  expect(renderPlan(planOf(CLEAN))).toBe(CLEAN);
});

test('any plan reads back as it was given', () => {
  const property = fc.property(plan, (given) => {
    expect(planOf(renderPlan(given))).toEqual(given);
  });
  fc.assert(property, seeded(2, 60));
}, 30_000);

test('any list of checks reads back as it was given', () => {
  const property = fc.property(few(check), (checks) => {
    expect(readChecks(readSource(writeChecks(checks)).blocks).map((reading) => reading.check)).toEqual(checks);
  });
  fc.assert(property, { ...seeded(3, 60), examples: [[[{ command: null, expected: '```\n\n' }]]] });
});

test.each(['tasks', 'scoped-steps', 'tagged-tasks', 'korean-refactor', 'chinese'])(
  'converts %s to ordinary markdown',
  (name) => {
    const given = planOf(fixture(name));
    expect(planOf(renderPlan(given))).toEqual(given);
    expect(renderPlan(given)).not.toContain('verbatim');
  },
);

test('converts text copied from the rendered page', () => {
  const given = planOf(asRendered(CLEAN));
  expect(planOf(renderPlan(given))).toEqual(given);
});

test('fences only the value that needs it', () => {
  const markdown = renderPlan({ ...planOf(CLEAN), goal: '## Steps' });
  expect(markdown).toBe(CLEAN.replace(/Let the cart.*/, '```text verbatim\n## Steps\n```'));
});

test('refuses what it cannot write faithfully', () => {
  expect(() => renderPlan({ ...planOf(CLEAN), title: 'Two\nlines' })).toThrow(
    expect.objectContaining({ code: 'UNRENDERABLE' }),
  );
});
