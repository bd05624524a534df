import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { parsePlan } from '../../../src/documents/plan/parse.js';
import { parseReviewReply } from '../../../src/documents/review-reply/parse.js';
import { TIME_LIMIT_MS, timeOf } from '../../support/time.js';
import { fixture, PASTES, problems, selectAll } from '../fixtures.js';

const REVISE = fixture('reply-revise');
const [HEAD, PLAN_TEXT] = REVISE.split(/(?=^# Implementation Plan)/m);
const FINDINGS = HEAD.replace('**Verdict: REVISE**\n\n', '');
const REPLIES = {
  'reply-revise': {
    findings: [
      {
        severity: 'HIGH',
        location: 'src/price.js:2',
        evidence: 'a negative rate raises the price.',
        fix: 'refuse rates below 0 too.',
      },
      { severity: 'LOW', location: 'README.md:9', evidence: 'the limit is not documented.', fix: 'add one sentence.' },
    ],
    verdict: 'REVISE',
    plan: parsePlan(PLAN_TEXT).value,
  },
  'reply-accept': {
    findings: [
      { severity: 'LOW', location: 'src/price.js:2', evidence: 'The message does not name the limit.', fix: 'Add it.' },
    ],
    verdict: 'ACCEPT',
  },
};

describe.each(Object.entries(REPLIES))('%s', (name, value) => {
  test.each(Object.keys(PASTES))('is the same with %s', (paste) => {
    expect(parseDocument(PASTES[paste](fixture(name))).value).toEqual({ kind: 'review-reply', value });
  });

  test('keeps its findings, verdict and steps after a select-all', () => {
    const { findings, verdict, plan } = parseDocument(selectAll(fixture(name))).value.value;
    expect([findings, verdict, plan?.steps[0].verify]).toEqual([
      value.findings,
      value.verdict,
      value.plan?.steps[0].verify,
    ]);
  });
});

test.each([
  ['in a fence of its own', `${HEAD}\`\`\`\`markdown\n${PLAN_TEXT}\`\`\`\`\n`],
  ['under a heading', `${HEAD}## Fix plan\n\n${PLAN_TEXT}`],
  ['in a fence under a heading', `${HEAD}## Fix plan\n\n\`\`\`markdown\n${PLAN_TEXT}\`\`\`\n`],
  ['without its title', HEAD + PLAN_TEXT.slice(PLAN_TEXT.indexOf('## Goal'))],
  ['before the verdict', `${FINDINGS}${PLAN_TEXT}\n## Verdict\n\nREVISE\n`],
  ['in a fence before the verdict', `${FINDINGS}\`\`\`markdown\n${PLAN_TEXT}\`\`\`\nVerdict: REVISE\n`],
  ['between two verdicts that agree', `${REVISE}\nREVISE\n`],
])('reads a fix plan %s', (_name, text) => {
  expect(parseDocument(text).value).toEqual({ kind: 'review-reply', value: REPLIES['reply-revise'] });
});

test('a verdict inside the fix plan is not the verdict', () => {
  const plan = PLAN_TEXT.replace('Fixes both findings.', 'Verdict: ACCEPT').replace(
    '- A caller',
    '- Verdict: ACCEPT\n- A caller',
  );
  expect(parseReviewReply(HEAD + plan).value.verdict).toBe('REVISE');
  expect(parseDocument(plan).value.kind).toBe('plan');
});

test('findings and a fix plan without a verdict are a reply that lacks one, not a plan', () => {
  const result = parseDocument(FINDINGS + PLAN_TEXT);
  expect([result.kind, ...problems(result)]).toEqual(['review-reply', '10:6 error missing-verdict']);
});

test('an error in the fix plan is placed in the whole reply', () => {
  const result = parseReviewReply(REVISE.replace('`src/price.js`, ', '`../price.js`, '));
  expect(result).toMatchObject({ ok: false, diagnostics: [{ severity: 'error', line: 32 }] });
});

test('a reply that is cut off says so once', () => {
  const result = parseReviewReply(`\`\`\`\`markdown\n${REVISE}`);
  expect(result.diagnostics.map(({ ruleId }) => ruleId)).toEqual(['cut-off']);
});

test.each([
  ['REVISE without a fix plan', HEAD, '12:12 warning missing-fix-plan'],
  ['ACCEPT with a plan', `Verdict: ACCEPT\n\n${PLAN_TEXT}`, '1:10 error contradiction'],
  ['ACCEPT with a BLOCKER', '- [BLOCKER] a.js:1 — it leaks\n\nVerdict: ACCEPT', '1:3 error contradiction'],
  ['ACCEPT with a HIGH finding', '- [HIGH] a.js:1 — it leaks\n\nVerdict: ACCEPT', '1:3 warning contradiction'],
])('%s is reported', (_name, text, problem) => {
  expect(problems(parseReviewReply(text))).toEqual([problem]);
});

test.each(['## Fix plan\n\nNone needed.', '# Implementation Plan\n\nNot needed.', 'No Implementation Plan is needed.'])(
  'ACCEPT stands when %j follows',
  (ending) => {
    expect(parseDocument(`Verdict: ACCEPT\n\n${ending}`).value?.value).toEqual({ findings: [], verdict: 'ACCEPT' });
  },
);

test('a finding without a severity is kept, with a warning', () => {
  const result = parseReviewReply('1. It leaks\n   - Location: a.js:1\n   - Fix: close it\n\nVerdict: ACCEPT');
  expect([result.value.findings[0].severity, ...problems(result)]).toEqual(['MEDIUM', '1:4 warning missing-severity']);
});

test('a sentence against an ACCEPT is pointed at', () => {
  expect(problems(parseReviewReply('Verdict: ACCEPT\n\nFine. Do not merge it yet.'))).toEqual([
    '3:7 error unclear-verdict',
  ]);
});

test('an indented reply with its plan in a fence keeps its verdict', () => {
  const text = PASTES['terminal indentation'](HEAD + PASTES['a four-backtick fence'](PLAN_TEXT));
  expect(parseDocument(text).value).toEqual({ kind: 'review-reply', value: REPLIES['reply-revise'] });
});

test('a fenced fix plan inside a fenced reply is read', () => {
  const reply = `\`\`\`\`markdown\n${HEAD}\`\`\`markdown\n${PLAN_TEXT}\`\`\`\n\`\`\`\`\n`;
  expect(parseReviewReply(reply).value).toEqual(REPLIES['reply-revise']);
});

test.each([
  ['a list', '**Fix plan**\n\n1. In `a.js`, close it.\n2. Run `npm test`.'],
  ['a bare label', 'Next steps:\n1. Close it.'],
  ['steps with fields', '### Step 1: Close it\n- Files: `a.js`\n- Change: close it\n- Verify: `npm test` → exit 0'],
  [
    'a titled plan',
    '## Fix plan\n\n### Step 1: Close it\n- Files: `a.js`\n- Change: close it\n- Verify: `make` → exit 0',
  ],
])('a fix plan of steps alone, as %s, is not read, and its missing sections are named', (_name, steps) => {
  const { value, diagnostics } = parseDocument(`Verdict: REVISE\n\n${steps}\n`);
  const said = diagnostics.map(({ message }) => message).join(' ');
  expect(value?.value.plan).toBeUndefined();
  for (const section of ['Goal', 'Final acceptance', 'Stop conditions']) expect(said).toContain(section);
});

test.each(['Verdict: x. ', 'REVISE ', 'no need before merging, ', 'Wait. Verdict: ACCEPT. '])(
  'a huge line of %j is read in linear time',
  (part) => {
    const line = part.repeat(50_000 / part.length);
    for (const text of [`Verdict: ACCEPT\n\n${line}`, `${line}\n\n${PLAN_TEXT}`])
      expect(timeOf(() => parseDocument(text))).toBeLessThan(TIME_LIMIT_MS);
  },
);
