import fs from 'node:fs';
import { expect, test } from 'vitest';
import { buildReview, loadMessage, nextStep, parsePlan, readStatus, runPlan, undoRun } from '../../../src/index.js';
import { folder, repository } from '../../support/repository.js';
import { ACCEPT, loaded, planText, revise, said, statuses, TWO_STEPS } from '../../support/runs.js';

const THREE = [
  [[], 'test -d .'],
  [[], 'test -f absent'],
  [[], 'test -d .git'],
];
const run = (repo, steps, options) => runPlan(planText(steps), { cwd: repo.root, ...options });

test('stops at the first failed step', async () => {
  const { ok, review } = await run(repository(), THREE);
  expect([ok, statuses(review.stepResults)]).toEqual([false, ['DONE', 'FAILED', 'NOT RUN']]);
  expect(statuses(review.verification)).toEqual(['PASS', 'FAIL', 'NOT RUN', 'NOT RUN']);
});

test('keepGoing runs the rest, and the run still fails', async () => {
  const { ok, review } = await run(repository(), THREE, { keepGoing: true });
  expect([ok, statuses(review.verification)]).toEqual([false, ['PASS', 'FAIL', 'PASS', 'PASS']]);
});

test('an unjudged check is unverified, which only strict refuses', async () => {
  const repo = repository();
  const steps = [[[], ['echo 41 kB', 'the bundle is smaller']]];
  expect(await run(repo, steps)).toMatchObject({
    ok: true,
    verified: false,
    steps: [{ status: 'DONE', note: 'unverified' }],
  });
  expect((await run(repo, steps, { strict: true })).ok).toBe(false);
});

test('takes a plan as a value, and reports its progress', async () => {
  const events = [];
  const plan = parsePlan(planText([THREE[0]])).value;
  expect((await runPlan(plan, { cwd: repository().root, onEvent: (event) => events.push(event.type) })).verified).toBe(
    true,
  );
  expect(events).toEqual([
    'check-started',
    'check-finished',
    'step-finished',
    'check-started',
    'check-finished',
    'step-finished',
  ]);
});

test('an empty diff suggests a base, which shows committed work', async () => {
  const repo = repository();
  repo.write('a.txt', 'one\n');
  repo.commitAll();
  expect((await run(repo, [THREE[0]])).notices.join()).toContain('--base');
  expect((await run(repo, [THREE[0]], { base: 'HEAD~1' })).review.diff.patch).toContain('+one');
  await expect(run(repo, [THREE[0]], { base: 'nowhere' })).rejects.toMatchObject({ code: 'USAGE' });
});

test('the plan file is never in the diff', async () => {
  const repo = repository();
  repo.write('plan.md', planText());
  expect((await run(repo, [THREE[0]], { file: 'plan.md' })).review.diff.patch).toBe('');
});

test.each([
  [394, 'inline'],
  [395, 'spilled'],
])('a new file of %i lines makes a patch that is %s', async (count, kind) => {
  const repo = repository();
  repo.write('big.txt', 'line\n'.repeat(count));
  const { review, action } = await run(repo, [THREE[0]]);
  expect([review.diff.kind, repo.has('.ai-review/diff.patch'), action.attachments.length > 0]).toEqual([
    kind,
    kind === 'spilled',
    kind === 'spilled',
  ]);
});

test('a small patch that is not UTF-8 spills, and applies byte for byte', async () => {
  const [repo, other] = [repository(), repository()];
  const bytes = Buffer.from('caf\xe9\r\n', 'latin1');
  repo.write('latin.txt', bytes);
  await run(repo, [THREE[0]]);
  other.git('apply', repo.at('.ai-review/diff.patch'));
  expect(fs.readFileSync(other.at('latin.txt'))).toEqual(bytes);
});

test('escape codes and binary files in the diff stay out of the review, which says so', async () => {
  const repo = repository();
  repo.write('colour.txt', '\x1b[2Jgone\n');
  repo.write('image.bin', Buffer.from([0, 1, 2]));
  const report = await run(repo, [THREE[0]]);
  expect(report.markdown).not.toContain('\x1b');
  expect(said(report)).toMatch(/Binary files .*image\.bin\nControl characters/);
});

test('archives an earlier run, and is refused during a stepwise one', async () => {
  const repo = repository();
  await run(repo, THREE);
  await run(repo, THREE);
  expect(fs.readdirSync(repo.at('.ai-review/archive'))).toHaveLength(1);
  await expect(run(await loaded(), THREE)).rejects.toMatchObject({ code: 'RUN_OPEN' });
});

test('a risky command waits for approval before anything runs', async () => {
  const repo = repository();
  const steps = [
    [[], 'touch ran'],
    [[], 'git reset --hard'],
  ];
  for (const allowRisky of [undefined, async () => false]) {
    const report = await run(repo, steps, { allowRisky });
    expect(report).toMatchObject({
      ok: false,
      action: { type: 'approve_plan', actor: 'person' },
      risks: [{ command: 'git reset --hard' }],
    });
    expect(repo.has('ran')).toBe(false);
  }
  expect((await run(repo, steps, { allowRisky: async () => true })).ok).toBe(true);
});

test("a refused plan does not borrow an earlier run's success", async () => {
  const repo = repository();
  await run(repo, [THREE[0]]);
  const report = await runPlan('# Implementation Plan\n\n## Goal\n\nNothing more.\n', { cwd: repo.root });
  expect(report).toMatchObject({ ok: false, verified: false, action: { type: 'report_error' } });
});

test('has no start to undo to, but a verdict can follow it', async () => {
  const repo = repository();
  const options = { cwd: repo.root };
  repo.write('a.txt', 'one\n');
  await run(repo, [THREE[0]]);
  await expect(undoRun({ ...options, all: true })).rejects.toMatchObject({ code: 'USAGE' });
  expect((await loadMessage(revise(planText([[['b.txt'], 'test -f b.txt']])), options)).round).toBe(2);
  repo.write('b.txt', '');
  await undoRun({ ...options, all: true });
  expect([repo.has('a.txt'), repo.has('b.txt')]).toEqual([true, false]);
  expect((await loadMessage(ACCEPT, options)).ok).toBe(false);
  expect((await nextStep(options)).action.type).toBe('repair_step');
});

test('outside a repository nothing runs or is written', async () => {
  const cwd = folder();
  await expect(runPlan(planText([[[], 'touch ran']]), { cwd })).rejects.toMatchObject({ code: 'NOT_A_REPOSITORY' });
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test('a run stays verified only until a file other than its plan changes', async () => {
  const repo = repository();
  const options = { cwd: repo.root };
  repo.write('a.txt', 'one\n');
  repo.write('plan.md', planText([TWO_STEPS[0]]));
  await runPlan(repo.read('plan.md'), { ...options, file: 'plan.md' });
  const standing = async () => [
    (await readStatus(options)).verified,
    (await nextStep(options)).verified,
    (await loadMessage('Hello.', options)).verified,
  ];
  repo.write('plan.md', 'Another plan.\n');
  expect(await standing()).toEqual([true, true, true]);
  repo.write('a.txt', 'broken\n');
  expect(await standing()).toEqual([false, false, false]);
});

test('a review after more edits shows new results, not the old ones', async () => {
  const repo = repository();
  const options = { cwd: repo.root };
  await runPlan(planText(), options);
  expect(await nextStep(options)).toMatchObject({ ok: false, notices: [expect.stringContaining('no step')] });
  repo.write('a.txt', 'one\n');
  repo.write('b.txt', 'two\n');
  expect((await buildReview(options)).verified).toBe(true);
  repo.write('a.txt', 'broken\n');
  expect(statuses((await buildReview(options)).steps)).toEqual(['FAILED', 'DONE']);
});

test.each([undefined, {}, Buffer.from('# Plan')])('%o is no plan', async (value) => {
  await expect(runPlan(value, { cwd: repository().root })).rejects.toMatchObject({ code: 'USAGE' });
});
