import { expect, test } from 'vitest';
import { parseDocument, parseReviewReply, renderReviewReply } from '../../../src/index.js';
import { planText } from '../../support/plans.js';

const FINDING = '1. **HIGH** b.txt:1\n   - Evidence: it stops at two.\n   - Fix: add three.';
const read = (line) => parseReviewReply(`${FINDING}\n\n${line}\n\nVerdict: REVISE\n\n${planText()}`);

test.each([
  ['Drop: Step 3', [{ step: 3 }]],
  ['**Drop:** Step 3.', [{ step: 3 }]],
  ['`Drop: Step 3`', [{ step: 3 }]],
  ['```\nDrop: Step 3\n```', [{ step: 3 }]],
  ['- drop: step 3 (The migration) — it is not needed', [{ step: 3 }]],
  ['Drop Step 3, because the table exists', [{ step: 3 }]],
  ['Drop: Steps 2, 3 and 5', [{ step: 2 }, { step: 3 }, { step: 5 }]],
  ['Drop: Step 2\nDrop: Step 1 of round 1', [{ step: 2 }, { step: 1, round: 1 }]],
  ['Drop: Step 2 (round 1)', [{ step: 2, round: 1 }]],
  ['Drop: Step 2 from round 1 — it is obsolete', [{ step: 2, round: 1 }]],
  ['Drop:\n- Step 2\n- Step 3: The migration', [{ step: 2 }, { step: 3 }]],
  ['## Dropped steps\n\n- Step 2', [{ step: 2 }]],
  ['Drop steps: 2, 3', [{ step: 2 }, { step: 3 }]],
  ['Drop — Step #2 "The migration", it is not needed', [{ step: 2 }]],
  ['Drop: Step 2 – superseded by Step 1 below', [{ step: 2 }]],
  ['Drop: none', undefined],
  ['> Drop: Step 3', undefined],
  ['I would not write `Drop: Step 3` here.', undefined],
  ['   - Drop: the unused import', undefined],
])('%j', (line, drops) => {
  const { ok, value } = read(line);
  expect([ok, value.drops, value.findings.length]).toEqual([true, drops, 1]);
  expect(parseReviewReply(renderReviewReply(value)).value).toEqual(value);
});

test.each([
  'Drop: Final acceptance',
  'Drop: the migration',
  'Drop: Step 2 if it is slow',
  'Drop: Steps 2-4',
  'Drop: Step 2; Step 3',
  'Drop: Steps 1 and 2 of round 1',
  'Drop: Step 0',
  'Drop: Step 2 (and Step 3)',
  'Drop: Step 2 (only if it is slow)',
  'Drop: Step 2 (the one of round 1)',
  'The migration is needless. Drop: Step 2',
])('%j is refused', (line) => {
  expect(read(line).diagnostics).toMatchObject([{ ruleId: 'unread-drop', severity: 'error', line: 5 }]);
});

test('it may follow the plan', () => {
  const { value } = parseReviewReply(`Verdict: REVISE\n\n${planText()}\nDrop: Step 2\n`);
  expect([value.drops, value.plan.stopConditions]).toEqual([[{ step: 2 }], ['A listed file is missing']]);
});

test('it may stand right above any verdict, and above a plan it needs one', () => {
  expect(parseReviewReply('Drop: Step 2\nVerdict: ACCEPT').value).toMatchObject({ drops: [{ step: 2 }] });
  expect(parseDocument(`Drop: Step 2\n\n${planText()}`)).toMatchObject({ ok: false, kind: 'review-reply' });
});
