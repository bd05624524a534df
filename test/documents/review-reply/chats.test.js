import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { parsePlan } from '../../../src/documents/plan/parse.js';
import { fixture, projectFile, selectAll } from '../fixtures.js';

const [, PLAN] = fixture('reply-revise')
  .trimEnd()
  .split(/(?=^# Implementation Plan)/m);
const CHATS = projectFile('test/documents/review-reply/chats.txt')
  .split(/^=== /m)
  .slice(1)
  .map((chat) => {
    const [head, ...lines] = chat.split('\n');
    const [name, ...label] = head.split('|').map((part) => part.trim());
    return [name, label, lines.join('\n').replace('$PLAN', PLAN).replace('$BARE', selectAll(PLAN))];
  });
const outline = (plan) => plan && [plan.steps.map(({ files, verify }) => [files, verify]), plan.stopConditions];

test.each(CHATS)('reads a reply with %s', (_name, [outcome, findings, plan], text) => {
  const { ok, kind, value, diagnostics } = parseDocument(text);
  const errors = diagnostics.filter(({ severity }) => severity === 'error').map(({ ruleId }) => ruleId);
  const read = ok && [
    value.value.verdict,
    value.value.findings?.map(({ severity, location }) => `${severity}@${location}`).join(' '),
    outline(value.value.plan),
  ];
  expect([ok ? value.kind : kind, ...(read || errors)]).toEqual([
    outcome === 'unknown-document' ? null : 'review-reply',
    outcome,
    ...(findings === undefined ? [] : [findings, plan && outline(parsePlan(PLAN).value)]),
  ]);
});

const WORDINGS = projectFile('test/documents/review-reply/wordings.txt')
  .split(/^=== /m)
  .slice(1)
  .map((wording) => [wording.slice(wording.indexOf('\n') + 1).trim(), wording.split('\n', 1)[0]]);

test.each(WORDINGS)('%j is %s', (text, meaning) => {
  const { ok, value } = parseDocument(text.replace('$PLAN', PLAN));
  expect(ok ? (value.value.verdict?.toLowerCase() ?? value.kind) : 'refused').toBe(meaning);
});
