import { expect, test } from 'vitest';
import { applyPlan, buildReview, nextStep } from '../../src/index.js';
import { repository } from '../support/repository.js';
import { finished, loaded, planText, said } from '../support/runs.js';

/** Both steps list `file`, and write one text each. */
async function editedTwice(file, first, second) {
  const repo = await loaded([1, 2].map(() => [[file], `test -s ${file}`]));
  for (const text of [first, second]) {
    repo.write(file, text);
    await repo.call(nextStep);
  }
  return repo.call(buildReview);
}

test('an edit that the plan ordered is no deviation', async () => {
  const { review, markdown } = await editedTwice('a.js', 'first();\n', 'second();\n');
  expect(review.deviations).toEqual([]);
  expect(markdown.match(/second\(\)/g)).toHaveLength(1);
});

test('an ordered edit that takes an assertion out of a test is shown', async () => {
  const report = await editedTwice('a.test.js', 'assert(a);\nassert(b);\n', 'assert(a);\n');
  expect(said(report)).toMatch(/^Step 2 edited `a.test.js` after the checks of Step 1 had run.*^-assert\(b\);$/ms);
});

test('an edit that nobody ordered is named, and its lines are in the Diff alone', async () => {
  const repo = await finished();
  repo.write('a.txt', 'one\nafterthought\n');
  const report = await repo.call(buildReview);
  expect(said(report)).toMatch(/^Work after the last step edited `a.txt`.*its changes at `a.txt:2`.$/);
  expect(report.markdown.match(/afterthought/g)).toHaveLength(1);
});

test('a long edit that the Diff cannot show goes to a file that is attached', async () => {
  const repo = await loaded([[['a.txt'], 'grep -q one a.txt']]);
  repo.write('a.txt', `one\n${'a long line\n'.repeat(1000)}`);
  await repo.call(nextStep);
  repo.write('a.txt', 'one\n');
  expect((await repo.call(buildReview)).action.attachments).toEqual(['.ai-review/later-edits.patch']);
  expect(repo.read('.ai-review/later-edits.patch')).toContain('-a long line');
});

test("the review says which steps planrelay applied, with their sentences, and the architect's own edit is no deviation", async () => {
  const changes = [
    'Create `a.js`:\n\n```js\nassert(a);\n```\n',
    'In `a.js`:\n\n```\n<<<<<<< SEARCH\nassert(a);\n=======\nassert(b);\n>>>>>>> REPLACE\n```\n\nThe name was wrong.\n',
  ];
  const plan = planText([1, 2].map(() => [['a.js'], 'test -s a.js'])).replaceAll('Write the text.', () =>
    changes.shift(),
  );
  expect(said(await applyPlan(plan, { cwd: repository().root }))).toMatchInlineSnapshot(`
    "Step 1 was applied by planrelay.
    Step 2 was applied by planrelay. Only its code was applied, and not this text:

    > The name was wrong."
  `);
});

test('a masked line that hides a change says so', async () => {
  const settings = (password) => `DB_PASSWORD=${password}\nAPI_TOKEN=Zr83kWp5HdS1\n`;
  const repo = await loaded([[['ci.sh'], 'true']], {}, repository({ 'ci.sh': settings('Xk29vLq8ZpT4') }));
  repo.write('ci.sh', settings('Qm71bRw3NcY6'));
  expect((await repo.call(buildReview)).review.diff.patch).toMatch(
    /^-DB_PASSWORD=\[MASKED\]\n\+DB_PASSWORD=\[MASKED\] \(value changed\)\n API_TOKEN=\[MASKED\]\n/m,
  );
});
