import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULE_IDS } from '../../../src/documents/lint/rule-ids.js';
import { validateDocument } from '../../../src/documents/lint/validate.js';
import { planText } from './example-plan.js';

const PAGE = fs.readFileSync(new URL('../../../docs/lint.md', import.meta.url), 'utf8');
const EXAMPLES = [
  {
    id: 'absolute-path',
    bad: '- Verify: `cd /Users/ada/shop/api && npm test` → exit 0',
    good: '- Verify: `cd api && npm test` → exit 0',
  },
  { id: 'broken-edit', bad: '- Change: Delete `../notes.txt`.', good: '- Change: Delete `lib/id.js`.' },
  { id: 'check-cannot-fail', bad: '- Verify: `npm test || true` → exit 0', good: '- Verify: `npm test` → 4 passed' },
  {
    id: 'irreversible-command',
    bad: '- Verify: `npm publish` → exit 0',
    good: '- Verify: `npm publish --dry-run` → exit 0',
  },
  {
    id: 'listed-and-forbidden',
    bad: '## Do not\n\n- Edit `src/`\n\n## Steps\n\n### Step 1: Add the parser\n\n- Files: `src/id.ts`',
    good: '## Do not\n\n- Edit `src/legacy/`\n\n## Steps\n\n### Step 1: Add the parser\n\n- Files: `src/id.ts`',
  },
  { id: 'never-exits', bad: '- Verify: `npm run dev` → exit 0', good: '- Verify: `npm run build` → exit 0' },
  {
    id: 'recursive-grep',
    bad: '- Verify: `grep -rn oldName .` → no matches',
    good: '- Verify: `grep -rn oldName src test` → no matches',
  },
  {
    id: 'step-count',
    bad: '### Step 1: Add the parser and its tests, and use it everywhere\n\n- Files: `lib/id.js`, `test/id.test.js`, `lib/router.js`, `lib/cli.js`',
    good: '### Step 1: Write the failing test\n\n### Step 2: Add the parser\n\n### Step 3: Use it in the router',
  },
  {
    id: 'step-numbering',
    bad: '### Step 1: Write the failing test\n\n### Step 2: Add the parser\n\n### Step 4: Use it in the router',
    good: '### Step 1: Write the failing test\n\n### Step 2: Add the parser\n\n### Step 3: Use it in the router',
  },
  {
    id: 'unfilled-gap',
    bad: '- Change: Retry the request. The limit is TBD.',
    good: '- Change: Retry the request 3 times, and return the errors as Array<Error>.',
  },
  {
    id: 'unreadable-expectation',
    bad: '- Verify: `node bin/report.js` → the table looks right',
    good: '- Verify: `node bin/report.js` → prints `3 orders`',
  },
  {
    id: 'vague-wording',
    bad: '- Change: Update the callers as needed.',
    good: '- Change: Pass `locale` as the second argument in `src/cart.ts` and `src/mail.ts`.',
  },
];

/** An example shows only the lines that matter: one field, the steps' headings with a field, or a Do not list and a field. */
function complete(example) {
  const lines = example.split('\n');
  if (example.startsWith('### '))
    return planText({ headings: lines.filter((line) => line.startsWith('#')), field: lines.at(-1) });
  return planText({ field: lines.at(-1), doNot: example.startsWith('## Do not') ? lines[2] : undefined });
}

const found = (example, lint) =>
  validateDocument(complete(example), { lint }).diagnostics.map(({ ruleId, severity }) => `${severity} ${ruleId}`);

test('every rule has examples here, and a row in the manual', () => {
  expect(EXAMPLES.map(({ id }) => id)).toEqual(RULE_IDS);
  for (const id of RULE_IDS) expect(PAGE).toContain(`| \`${id}\` | `);
});

describe.each(EXAMPLES)('$id', ({ id, bad, good }) => {
  test('the bad example gets this warning and no other, on one of its own lines', () => {
    expect(found(bad)).toEqual([`warning ${id}`]);
    const [{ line }] = validateDocument(complete(bad)).diagnostics;
    expect(bad.split('\n')).toContain(complete(bad).split('\n')[line - 1]);
  });

  test('the good example gets none', () => {
    expect(found(good)).toEqual([]);
  });

  test('its level can be set', () => {
    expect(found(bad, { [id]: 'error' })).toEqual([`error ${id}`]);
    expect(found(bad, { [id]: 'off' })).toEqual([]);
  });
});
