import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from '../../src/documents/document.js';
import { renderDocument } from '../../src/documents/render.js';
import { documentSchema } from '../../src/documents/schema.js';
import { few, line, PLAN, path, RUNS, record, someText, text } from './arbitraries.js';
import { PACKET } from './work-packet/packet.js';

const check = { command: fc.option(someText), expected: text };
const counts = fc.constantFrom({ added: 12, removed: 0 }, { added: null, removed: null });
const spilledFile = fc.tuple(someText, counts).map(([name, lines]) => ({ path: name, ...lines }));

/** Gives each check to a step that exists, and statuses that do not contradict each other. */
function makeConsistent(review) {
  const verification = review.verification.map(({ round, ...row }) => ({
    ...row,
    ...(row.step > review.stepResults.length ? { step: null, ...(round && { round }) } : {}),
    exitCode: row.status === 'NOT RUN' ? null : row.exitCode,
  }));
  const hasFailed = (index) => verification.some(({ step, status }) => step === index + 1 && status === 'FAIL');
  const stepResults = review.stepResults.map((step, index) =>
    hasFailed(index) ? { ...step, status: 'FAILED' } : step,
  );
  return { ...review, stepResults, verification };
}

const VALUES = {
  'review-request': record(
    {
      goal: text,
      stepResults: few(record({ title: line, status: fc.constantFrom('DONE', 'FAILED', 'NOT RUN'), note: text })),
      diff: fc.oneof(
        record({
          kind: fc.constant('inline'),
          patch: fc.oneof(
            text,
            text.map((patch) => `${patch}\n`),
          ),
        }),
        record({ kind: fc.constant('spilled'), path }, { files: few(spilledFile) }),
      ),
      verification: few(
        record(
          {
            step: fc.integer({ min: 1, max: 3 }),
            ...check,
            status: fc.constantFrom('PASS', 'FAIL', 'UNJUDGED', 'NOT RUN'),
            exitCode: fc.option(fc.integer({ min: -1, max: 255 })),
            reason: line,
            output: text,
          },
          { round: fc.integer({ min: 1, max: 9 }), withoutChange: line.filter(Boolean) },
        ),
      ),
      deviations: few(record({ source: fc.constantFrom('observed', 'claimed'), text })),
    },
    { firstGoal: text, cumulativePatchPath: path, plan: fc.constant(PLAN) },
  ).map(makeConsistent),
  'review-reply': fc.oneof(
    record({
      findings: few(record({ severity: fc.constantFrom('HIGH', 'LOW'), location: line, evidence: text, fix: text })),
      verdict: fc.constant('ACCEPT'),
    }),
    record(
      {
        findings: few(
          record({ severity: fc.constantFrom('BLOCKER', 'MEDIUM'), location: text, evidence: text, fix: text }),
        ),
        verdict: fc.constantFrom('REVISE', 'REJECT'),
      },
      { plan: fc.constant(PLAN), reviewId: fc.constant('r-1a2b3c') },
    ),
  ),
  questions: record(
    {
      questions: few(
        record({ question: text, options: few(text), recommended: fc.option(fc.nat(2)) }).map((question) => ({
          ...question,
          recommended: question.recommended < question.options.length ? question.recommended : null,
        })),
      ),
      files: few(path),
    },
    {
      searches: fc.array(path, { minLength: 1, maxLength: 3 }),
      commands: fc.array(
        text.filter((command) => command.trim() !== ''),
        { minLength: 1, maxLength: 3 },
      ),
    },
  ).filter(({ questions, files }) => questions.length + files.length > 0),
  'work-packet': record(
    {
      step: fc.option(fc.integer({ min: 1, max: 99 })),
      title: line,
      objective: text,
      allowedScope: text,
      excludedScope: few(text),
      files: fc.option(few(path)),
      knownDecisions: text,
      deliverable: text,
      validation: few(record(check).filter((value) => !JSON.stringify(value).includes('\\r'))),
      stopConditions: few(text),
      timeBudgetSeconds: fc.constantFrom(0.5, 600, 1e21),
    },
    { failure: text },
  ),
  'work-result': record({
    status: fc.constantFrom('complete', 'blocked', 'needs_decision'),
    summary: text,
    filesChanged: fc.option(few(path)),
    validation: text,
    risks: text,
    decisionRequested: text,
  }),
};

const EXAMPLES = {
  'review-reply': [
    { findings: [{ severity: 'HIGH', location: '(Verdict: ACCEPT', evidence: '', fix: '' }], verdict: 'ACCEPT' },
    { findings: [{ severity: 'LOW', location: '', evidence: '', fix: '(Verdict: ACCEPT' }], verdict: 'REVISE' },
  ],
  'work-packet': [{ ...PACKET, validation: [{ command: null, expected: '```diff' }] }],
};

test.each(Object.keys(VALUES))('a %s reads back as it was, whatever its text holds', (kind) => {
  const property = fc.property(VALUES[kind], (value) => {
    const document = documentSchema.parse({ kind, value });
    expect(parseDocument(renderDocument(document))).toEqual({
      ok: true,
      value: document,
      diagnostics: expect.any(Array),
    });
  });
  fc.assert(property, { ...RUNS, examples: (EXAMPLES[kind] ?? []).map((value) => [value]) });
});
