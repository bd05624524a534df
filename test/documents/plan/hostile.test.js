import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlan } from '../../../src/documents/plan/parse.js';
import { seeded } from '../../support/effort.js';
import { TIME_LIMIT_MS, timeOf } from '../../support/time.js';
import { fixture } from './support.js';

const TEXTS = ['clean', 'tasks', 'scoped-steps', 'tagged-tasks', 'korean-refactor', 'chinese'].map(fixture);
const MARKS = ['', '\n', '`', '```\n', '\n## ', '\n- ', '**', '→', '\r', '> ', '<task>', '\0', '\ud800'];
const FLOODS = [
  ...MARKS.slice(1),
  ...[' ', '"', '(', '`a` ', '`npm a` → ok; ', 'a, ', '\\_', '；驗收：', '\n<!--', '\n<automated>', '\n<task>'],
  ...[
    '\nRun: `make`',
    '\n- Verify: `make` → ok',
    '\n### Step 1: a',
    '\n## Goal',
    '\nmake <<A',
    '\n- Verify: `cd a`',
    '\n  - Note: `make`',
    '\n  - 4 passed',
    '\n# Implementation Plan',
  ],
];
const FLOOD_LENGTH = 150_000;

function expectAnAnswer(text) {
  const { ok, diagnostics } = parsePlan(text);
  expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(!ok);
  const lastLine = diagnostics.reduce((last, { line }) => Math.max(last, line), 1);
  expect(lastLine).toBeLessThanOrEqual(text.split('\n').length);
}

test('never throws on a mutated plan, and always says why it refuses one', () => {
  const edits = fc.array(fc.tuple(fc.nat(1500), fc.nat(40), fc.constantFrom(...MARKS)), { maxLength: 8 });
  const property = fc.property(fc.constantFrom(...TEXTS), edits, (original, changes) => {
    expectAnAnswer(
      changes.reduce((text, [at, length, added]) => text.slice(0, at) + added + text.slice(at + length), original),
    );
  });
  fc.assert(property, seeded(6, 200));
});

test.each(FLOODS)('answers in time for a plan flooded with %j', (flood) => {
  const property = fc.property(fc.constantFrom(...TEXTS), fc.nat(1000), (original, share) => {
    const at = original.indexOf('\n', (original.length * share) / 1001);
    const text = original.slice(0, at) + flood.repeat(FLOOD_LENGTH / flood.length) + original.slice(at);
    expect(timeOf(() => expectAnAnswer(text))).toBeLessThan(TIME_LIMIT_MS);
  });
  fc.assert(property, { ...seeded(FLOODS.indexOf(flood), 1), endOnFailure: true });
});
