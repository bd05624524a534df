import { expect, test } from 'vitest';
import { isReadable, readExpectation } from '../../src/checks/expectations/expectation.js';
import { parseDocument } from '../../src/documents/document.js';
import { placeSteps } from '../../src/documents/edits/place-steps.js';
import { validateDocument } from '../../src/documents/lint/validate.js';
import { readSource } from '../../src/documents/markdown/source.js';
import { REVIEWER_INSTRUCTIONS } from '../../src/documents/review-request/instructions.js';
import { problems, projectFile } from './fixtures.js';

const examplesIn = (name) =>
  readSource(projectFile(name)).blocks.flatMap(({ info, text }) => (info === 'markdown' ? [text] : []));

function kindOf(text) {
  const result = parseDocument(text, { template: true });
  expect(problems(result)).toEqual([]);
  return result.value.kind;
}

test.each([
  ['templates/plan.md', 'plan'],
  ['templates/review.md', 'review-request'],
])('%s is a blank %s, which is refused until it is filled in', (name, kind) => {
  expect(kindOf(projectFile(name))).toBe(kind);
  expect(parseDocument(projectFile(name))).toMatchObject({ ok: false, kind });
});

test("the blank review has the reviewer's instructions of a real one", () => {
  expect(projectFile('templates/review.md')).toContain(REVIEWER_INSTRUCTIONS);
});

test.each([
  ['templates/architect.md', ['questions', 'plan', 'review-reply']],
  ['docs/review-format.md', ['review-request', 'review-reply', 'questions', 'work-result']],
])('each example in %s parses', (name, kinds) => {
  expect(examplesIn(name).map(kindOf)).toEqual(kinds);
});

test.each(['templates/architect.md', 'templates/plan-executor/SKILL.md', 'docs/review-format.md'])(
  '%s is itself no protocol document',
  (name) => {
    expect(parseDocument(projectFile(name)).kind).toBeNull();
  },
);

test("the architect's sheet fits a chat's custom instructions, even with CRLF", () => {
  expect(projectFile('templates/architect.md').replaceAll('\n', '\r\n').length).toBeLessThan(5000);
});

test("the skill's front matter is what every agent accepts", () => {
  const [, name, description] = /^---\nname: (.*)\ndescription: (.*)\n---\n/.exec(
    projectFile('templates/plan-executor/SKILL.md'),
  );
  expect(name).toBe('plan-executor');
  expect(description).toMatch(/^\w.{0,1023}$/);
  expect(description).not.toMatch(/: | #/);
});

test("the judge can read each result that the architect's sheet offers", () => {
  const [offer] = /^- Results that the tool can judge.*/m.exec(projectFile('templates/architect.md'));
  const results = Array.from(offer.matchAll(/`([^`]+)`/g), ([, result]) => result);
  expect(results).toHaveLength(10);
  expect(results.filter((result) => !isReadable(readExpectation(result)))).toEqual([]);
});

test("the examples in the architect's sheet pass the lint, and its plan applies with no agent", () => {
  const results = examplesIn('templates/architect.md').map((text) => validateDocument(text));
  expect(results.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  const [questions, plan, reply] = results.map(({ value }) => value.value);
  expect([questions.searches, questions.commands, reply.reviewId]).toEqual([
    ['sessionStore'],
    ['npm ls redis'],
    'r-3fa9c1',
  ]);

  const disk = { 'price.py': 'def discount(price, rate):\n    return price\n' };
  const placements = placeSteps(plan.steps, (path) => disk[path] ?? null).map(({ placement }) => placement);
  expect(placements).toMatchObject(Array(2).fill({ complete: true, sentences: [] }));
  expect(placements[1].files[0].text).toContain('        raise ValueError(rate)\n    return price\n');
});
