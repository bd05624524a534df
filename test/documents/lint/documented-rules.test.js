import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULE_IDS } from '../../../src/documents/lint/rule-ids.js';
import { validateDocument } from '../../../src/documents/lint/validate.js';
import { planText } from './example-plan.js';

const PAGE = fs.readFileSync(new URL('../../../docs/lint.md', import.meta.url), 'utf8');
const RULE_SECTION =
  /^## `(.+)`\n[\s\S]+?^Bad:\n\n```markdown\n([^~]+?)\n```\n\nGood:\n\n```markdown\n([^~]+?)\n```$/gm;
const SECTIONS = [...PAGE.matchAll(RULE_SECTION)].map(([, id, bad, good]) => ({ id, bad, good }));

/** An example shows only the lines that matter: one field, the steps' headings with a field, or a Do not list and a field. */
function complete(example) {
  const lines = example.split('\n');
  if (example.startsWith('### '))
    return planText({ headings: lines.filter((line) => line.startsWith('#')), field: lines.at(-1) });
  return planText({ field: lines.at(-1), doNot: example.startsWith('## Do not') ? lines[2] : undefined });
}

const found = (example, lint) =>
  validateDocument(complete(example), { lint }).diagnostics.map(({ ruleId, severity }) => `${severity} ${ruleId}`);

test('every rule has its section, and a row that links to it', () => {
  expect(SECTIONS.map(({ id }) => id)).toEqual(RULE_IDS);
  for (const id of RULE_IDS) expect(PAGE).toContain(`| [\`${id}\`](#${id}) `);
});

describe.each(SECTIONS)('$id', ({ id, bad, good }) => {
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
