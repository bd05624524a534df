import { describe, expect, test } from 'vitest';
import { resolveDrops } from '../../src/run/owed/drops.js';
import { planNextRound } from '../../src/run/owed/next-round.js';
import { withProjectChecks } from '../../src/run/owed/project-checks.js';
import { findRedTests } from '../../src/run/owed/red-tests.js';
import { correctPlan } from '../../src/run/progress/correction.js';
import { viewOf } from '../../src/run/view.js';
import { checked, done, planOf, resultOf, roundOf, stateOf, stepOf } from './log.js';

const verify = (command) => [{ command, expected: '' }];
const MODEL = stepOf(['a.txt'], { title: 'Model', change: 'Write the model.' });
const MIGRATION = stepOf(['b.txt'], { title: 'Migration', change: 'Write the migration.', verify: verify('migrate') });
const FIX = stepOf(['a.txt'], { title: 'Fix', change: 'Mend the typo.' });
const FIRST = roundOf(planOf([MODEL, MIGRATION]));
const FAILED = checked(1, 'FAIL');
const titles = (steps) => steps.map(({ title }) => title).join();
const roundAfter = (state, fix, more) => {
  const { plan, ...taken } = planNextRound(state, planOf(fix), []);
  return roundOf(plan, { ...taken, ...more });
};

// biome-ignore format: a table
test.each([
  ['a step that never began follows the fix', FAILED, [FIX], 'Fix,Migration', 'Model'],
  ['unless the fix plan repeats it', FAILED, [FIX, MIGRATION], 'Fix,Migration', 'Model'],
  ['in other words', FAILED, [FIX, { ...MIGRATION, change: 'Add a table.' }], 'Fix,Migration', 'Model'],
  ['or within another step', FAILED, [{ ...MIGRATION, title: 'All', files: ['a.txt', 'b.txt'], change: 'Mend. Write the migration.' }], 'All', 'Model'],
  ['a repeat without its check leaves that owed', FAILED, [{ ...MIGRATION, verify: verify('true') }], 'Migration', 'Model,Migration'],
  ['a title alone is no repeat', FAILED, [{ ...FIX, title: 'Migration' }], 'Migration,Migration', 'Model'],
  ['nor are the files and the check', FAILED, [{ ...MIGRATION, title: 'Fix', change: 'Mend.' }], 'Fix,Migration', 'Model'],
  ['a skipped step leaves its checks', [done(1), done(2, { how: 'skipped' })], [FIX], 'Fix', 'Migration'],
  ['a step that changed nothing goes on', [done(1), checked(2, 'PASS'), { type: 'found-unchanged', step: 2 }], [FIX], 'Fix,Migration', ''],
  ['edits that did not fit are not tried again', [{ type: 'edits-refused', steps: [1] }], [FIX], 'Fix,Migration', 'Model'],
  ['a waived check is not owed', [FAILED, { type: 'check-amended', step: 1, index: 0, change: { waived: 'CI' } }], [FIX], 'Fix,Migration', ''],
  ['finished steps leave nothing', [done(1), done(2)], [FIX], 'Fix', ''],
])('%s', (_, events, fix, steps, owed) => {
  const next = planNextRound(stateOf(events, FIRST), planOf(fix), []);
  expect([titles(next.plan.steps), titles(next.owed)]).toEqual([steps, owed]);
});

test('under `run` the work is there, so only checks are owed', () => {
  const next = planNextRound(stateOf(FAILED, { ...FIRST, stepwise: false }), planOf([FIX]), []);
  expect([titles(next.plan.steps), titles(next.owed)]).toEqual(['Fix', 'Model,Migration']);
});

test.each([
  [1, 'Again,Migration', 'Model'],
  [2, 'Again', 'Model,Migration'],
])('a correction for step %i of a fix round keeps what round 1 left', (step, steps, owed) => {
  const second = roundAfter(stateOf(FAILED, FIRST), [FIX]);
  const state = stateOf([FAILED, second, { type: 'edits-refused', steps: [step] }], FIRST);
  const next = correctPlan(state, planOf([{ ...FIX, title: 'Again' }]));
  expect([titles(next.plan.steps), titles(next.owed)]).toEqual([steps, owed]);
});

test('a step of a correction is owed, though it has the number of one that was dropped', () => {
  const dropped = { type: 'steps-dropped', steps: [{ round: 1, step: 1, title: 'Model' }] };
  const corrected = { type: 'plan-corrected', plan: planOf([FIX]), kept: 0, messageFile: null, unreadChecks: 0 };
  const view = viewOf(stateOf([dropped, corrected, FAILED], FIRST));
  expect([titles(view.owed), titles(view.dropped)]).toEqual(['Fix', 'Model']);
});

test('a command that undo took back is to run again, but not after a redo', () => {
  const undone = [
    { type: 'edits-started', step: 1, batch: null, paths: [], isComplete: false, sentences: [], command: 'seed' },
    { type: 'edits-ended', step: 1, after: { tree: 'start' } },
    { type: 'command-ended', step: 1, result: resultOf(1, 'PASS'), masked: [] },
    { type: 'undo-started', all: false, discards: { point: 'p', from: 'now', to: 'start' } },
    { type: 'undo-ended', changedFiles: true },
  ];
  const executed = (events) => stateOf(events).round.stages[0].executed.length;
  expect([executed(undone), executed([undone, { type: 'redo-ended' }])]).toEqual([0, 1]);
});

describe('a Drop line', () => {
  const second = roundAfter(stateOf(FAILED, FIRST), [FIX]);
  // biome-ignore format: a table
  test.each([
    ['names a step of the round under review', checked(1, 'FAIL'), { step: 1 }, 'Fix'],
    ['or one of an earlier round', checked(1, 'FAIL'), { step: 1, round: 1 }, 'Model'],
    ['also without the round, if no other owed step has its number', done(1), { step: 1 }, 'Model'],
    ['a step that goes on has its new number', done(1), { step: 2 }, 'Migration'],
    ['a step that is done cannot be dropped', done(1), { step: 1, round: 2 }, ''],
    ['nor one that does not exist', done(1), { step: 7 }, ''],
  ])('%s', (_, events, drop, title) => {
    const { steps, problems } = resolveDrops(stateOf([FAILED, second, events], FIRST), { verdict: 'REVISE', drops: [drop] });
    expect([titles(steps), problems]).toEqual([title, title ? [] : [expect.stringContaining('`Drop: Step 1 of round 1`, `Drop: Step 2`')]]);
  });
});

describe('a test that was seen to fail first', () => {
  const seen = (step, tests) =>
    checked(step, 'PASS').map((event) => (event.type === 'check-finished' ? { ...event, tests } : event));
  const run = { isRed: false, passed: 3, failed: 0, skipped: 0, isCounted: true, failedNames: [], passedNames: null };
  const red = { ...run, isRed: true, passed: 2, failed: 1, failedNames: ['adds'] };
  // biome-ignore format: a table
  test.each([
    ['passes by its name', seen(2, { ...run, passed: 1, passedNames: ['adds'] }), 0],
    ['is not among the names, though enough pass', seen(2, { ...run, passedNames: [] }), 1],
    ['passes by the counts', seen(2, run), 0],
    ['is left out', seen(2, { ...run, passed: 2 }), 1],
    ['is skipped, and another added', seen(2, { ...run, skipped: 1 }), 1],
    ['is swapped for another, where only counts are printed', seen(2, { ...run, absentNames: ['adds'] }), 1],
    ['never runs again', done(2), 1],
    ['is still expected to fail by Final acceptance', seen(null, red), 0],
    ['stays owed in the next round', [roundOf(planOf(), { verdict: 'REVISE' })], 1],
    ['but not after REJECT', [roundOf(planOf(), { verdict: 'REJECT' })], 0],
    ['nor when its step is dropped', [{ type: 'steps-dropped', steps: [{ round: 1, step: 1, title: '' }] }], 0],
  ])('%s', (_, events, count) => {
    expect(findRedTests(stateOf([seen(1, red), events]))).toHaveLength(count);
  });
});

test.each([
  [{ command: 'lint', expected: 'exit 0' }, '', ['lint', 'test']],
  [{ command: 'lint', expected: 'fails' }, '', ['lint', 'lint', 'test']],
  [{ command: 'lint', expected: 'exit 0' }, 'a/b', ['lint', 'cd ../.. || exit 1; lint', 'cd ../.. || exit 1; test']],
])("the config's checks join %j in the folder %j", (own, workdir, commands) => {
  const plan = withProjectChecks(planOf([], { finalAcceptance: [own] }), { checks: ['lint', 'test'], workdir });
  expect(plan.finalAcceptance.map(({ command }) => command)).toEqual(commands);
});
