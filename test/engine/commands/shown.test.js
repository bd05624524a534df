import { expect, test } from 'vitest';
import { abortRun } from '../../../src/engine/commands/abort-run.js';
import { applyPlan } from '../../../src/engine/commands/apply-plan.js';
import { askArchitect } from '../../../src/engine/commands/ask-architect.js';
import { buildReview } from '../../../src/engine/commands/build-review.js';
import { readProject } from '../../../src/engine/commands/read-project.js';
import { undoRun } from '../../../src/engine/commands/undo-run.js';
import { ACCEPT, planText, revise } from '../../support/plans.js';
import { repository } from '../../support/repository.js';

const fenced = (lead, text) => `${lead}\n\n\`\`\`\n${text}\n\`\`\`\n`;
const overwrite = (text) => fenced('Replace all of `a.txt` with:', text);
const append = (text) => fenced('Append to `a.txt`:', text);

/** Each step is its Change, or that and its check. */
function plan(...steps) {
  const changes = steps.map((step) => [step].flat());
  const text = planText(
    changes.map(([, check = 'test -d .']) => [['a.txt'], check]),
    { change: 'CHANGE' },
  );
  return changes.reduce((whole, [change]) => whole.replace('CHANGE', () => change), text);
}

function project() {
  const repo = repository({ 'a.txt': 'one\ntwo\nthree\n' });
  const options = { cwd: repo.root, prove: false };
  return {
    repo,
    options,
    ask: (file = 'a.txt') => askArchitect('Count.', { ...options, files: [file] }),
    apply: async (message, more) => (await applyPlan(message, { ...options, ...more })).action.reason,
  };
}

test.each([
  ['a whole file', overwrite('1')],
  ['a deletion', 'Delete `a.txt`.'],
])('%s is refused after a save, however often it is tried, until the chat has answered', async (_, change) => {
  const { repo, options, ask, apply } = project();
  await ask();
  repo.write('a.txt', 'one\nmine\n');
  expect(await apply(plan(change), { dryRun: true })).toBe('preview_mismatch');
  expect([await apply(plan(change)), await apply(null)]).toEqual(['edits_mismatch', 'edits_mismatch']);
  expect(repo.read('.ai-review/refusal.md')).toMatch(
    /changed since you saw it.*## File `a.txt`\n\n```txt\none\nmine\n/s,
  );
  await abortRun(options);
  expect([await apply(plan(change)), repo.read('a.txt')]).toEqual(['edits_mismatch', 'one\nmine\n']);
  expect(await apply(plan(change).replace('A small project.', 'I saw the new line.'))).toBe('review_ready');
});

test.each([
  [overwrite('1'), 'edits_mismatch'],
  [`Delete \`a.txt\`.\n\n${fenced('Create `a.txt`:', '1')}`, 'edits_mismatch'],
  ['Delete `a.txt`.', 'review_ready'],
  [append('four'), 'review_ready'],
])('after a part of the file, %j ends in %s', async (change, reason) => {
  const { ask, apply } = project();
  await ask('a.txt:1-2');
  expect(await apply(plan(change))).toBe(reason);
});

test('parts add up to the whole, and the plan may build on its own edits and commands, also after undo', async () => {
  const { repo, options, ask, apply } = project();
  await ask('a.txt:1-2');
  await readProject({ cwd: repo.root }, { files: ['a.txt:3'] });
  expect(await apply(plan(append('four'), 'Execute `echo five >> a.txt`.', overwrite('1')))).toBe('review_ready');
  await undoRun({ ...options, all: true });
  expect([await apply(null), repo.read('a.txt')]).toEqual(['review_ready', '1\n']);
});

test('what changes during a check is not erased, even after another edit of the file', async () => {
  const { repo, apply } = project();
  const saves = 'grep -q mine a.txt || echo mine >> a.txt';
  expect(await apply(plan([append('four'), saves], append('five'), overwrite('1')))).toBe('edits_mismatch');
  expect(repo.read('a.txt')).toContain('mine');
});

test("a review's diff counts as shown, but not a change that it leaves out", async () => {
  const seen = project();
  await seen.apply(plan([append('four'), 'grep -q mine a.txt || echo mine >> a.txt']));
  expect(await seen.apply(revise(plan(overwrite('1'))))).toBe('review_ready');
  seen.repo.write('a.txt', 'after the review\n');
  expect(await seen.apply(revise(plan(overwrite('2'))))).toBe('edits_mismatch');

  const { repo, ask, apply } = project();
  await ask();
  repo.write('a.txt', 'before the plan\n');
  await apply(plan(append('four')));
  expect(await apply(revise(plan(overwrite('1'))))).toBe('edits_mismatch');
});

test.each([
  ["does not erase the fix plan's edit", append('fixed'), 'edits_mismatch', 'fixed'],
  ['is written if the file is as its plan left it', 'Execute `touch ok`.', 'review_ready', 'whole'],
])('a whole file from an earlier round %s', async (_, fix, reason, text) => {
  const { repo, options, apply } = project();
  await apply(plan([append('four'), 'test -f ok || grep -q fixed a.txt'], append('five'), overwrite('whole')));
  await buildReview(options);
  const files = fix.includes('ok') ? '`ok`' : '`a.txt`';
  expect(await apply(revise(plan(fix).replace('Files: `a.txt`', `Files: ${files}`)))).toBe(reason);
  expect(repo.read('a.txt')).toContain(text);
});

test('a block that does not fit a changed file gets its current text, which the correction may replace', async () => {
  const { repo, ask, apply } = project();
  await ask();
  repo.write('a.txt', 'one\nmine\n');
  expect(await apply(plan(fenced('Edit.', 'a.txt\n<<<<<<< SEARCH\ntwo\n=======\n2\n>>>>>>> REPLACE')))).toBe(
    'edits_mismatch',
  );
  expect(await apply(plan(overwrite('2\nmine')))).toBe('review_ready');
});

test('what an accepted job showed does not bind the next', async () => {
  const { repo, ask, apply } = project();
  await ask('a.txt:1');
  await apply(plan(append('four')));
  expect(await apply(ACCEPT)).toBe('accepted');
  repo.write('a.txt', 'pasted by hand\n');
  expect(await apply(plan(overwrite('1')))).toBe('review_ready');
});
