import fs from 'node:fs';
import { expect, test } from 'vitest';
import { drivePlan, undoRun } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { planText, statuses, TWO_STEPS } from '../../support/runs.js';

const PLAN = planText(TWO_STEPS, { change: 'Write the text.\n- Depends on: none' });
const WORK = { 1: ['a.txt', 'one\n'], 2: ['b.txt', 'two\n'] };

/** Each worker does its step, and then what `after` has for it. */
function drive(repo, after = {}, { message = PLAN, ...options } = {}) {
  const packets = [];
  const executor = async (packet) => {
    packets.push(packet);
    repo.write(...WORK[packet.step]);
    return after[packet.step]?.();
  };
  return drivePlan(message, { cwd: repo.root, executor, jobs: 2, prove: false, ...options }).then((report) => ({
    ...report,
    packets,
  }));
}

const inTurn =
  (...turns) =>
  () =>
    turns.shift()?.();
const disown = () => ({ status: 'blocked', summary: 'It is not mine.' });
const stepsOf = ({ packets }) => [
  ...packets
    .slice(0, 2)
    .map(({ step }) => step)
    .sort(),
  ...packets.slice(2).map(({ step }) => step),
];

test("both are at work at once, each is told of the other's files, and the tally counts them", async () => {
  let arrive;
  const second = new Promise((resolve) => {
    arrive = resolve;
  });
  const report = await drive(repository(), { 1: () => second, 2: () => arrive({ tokens: 7 }) }, { agentTimeout: 20 });
  expect(report).toMatchObject({ verified: true, tally: { attempts: 2, retries: 0, peakWorkers: 2, tokens: 7 } });
  expect(report.notices.join()).not.toContain('No two steps');
  expect(report.tally.workerMs).toHaveLength(2);
  expect(report.packets.find(({ step }) => step === 1).excludedScope.join()).toMatch(/another worker owns.*b\.txt/);
  expect(report.review.deviations.map(({ text }) => text).join()).not.toMatch(/edited|outside|no step/);
});

test.each([1, 2])("when worker %i crashes, the other's step is done, and an undo leaves it", async (step) => {
  const repo = repository();
  const error = new Error('out of order');
  const report = await drive(repo, { [step]: () => Promise.reject(error) });
  expect(report.halt).toMatchObject({ step, cause: 'agent_failed', error });
  expect(report.steps[2 - step].status).toBe('DONE');
  await undoRun({ cwd: repo.root });
  expect([repo.has(WORK[step][0]), repo.has(WORK[3 - step][0])]).toEqual([false, true]);
  const resumed = await drive(repo, {}, { message: null });
  expect([resumed.verified, resumed.packets.map((packet) => packet.step)]).toEqual([true, [step]]);
});

test('a change outside both steps blocks both, and an undo of one keeps the work of the other', async () => {
  const repo = repository();
  const report = await drive(repo, {
    1: inTurn(undefined, disown),
    2: inTurn(() => repo.write('stray.txt', 'x\n'), disown),
  });
  expect([report.halt.cause, stepsOf(report)]).toEqual(['blocked', [1, 2, 1, 2]]);
  expect(statuses(report.steps)).toEqual(['NOT RUN', 'NOT RUN']);
  await undoRun({ cwd: repo.root });
  expect(['a.txt', 'b.txt', 'stray.txt'].map(repo.has)).toEqual([false, true, false]);
});

test.each([
  [1, 'takes it back', [1, 2, 1]],
  [2, 'explains it', [1, 2, 1, 2]],
])('when worker %i made a change outside both steps and %s, both steps go on', async (step, how, packets) => {
  const repo = repository();
  const clear = () =>
    how === 'explains it'
      ? { status: 'complete', summary: 'The step needs stray.txt.' }
      : fs.rmSync(repo.at('stray.txt'));
  const report = await drive(repo, {
    [step]: inTurn(() => repo.write('stray.txt', 'x\n'), clear),
    [3 - step]: inTurn(undefined, disown),
  });
  expect([statuses(report.steps), stepsOf(report)]).toEqual([['DONE', 'DONE'], packets]);
  expect(report.review.diff.patch.includes('stray.txt')).toBe(how === 'explains it');
});

test("a step that fails beside a crashed worker's files spends no more attempts, and the crash is told", async () => {
  const repo = repository();
  const message = PLAN.replace('grep -q one a.txt', 'grep -q one a.txt && grep -q two b.txt');
  const crash = () => {
    repo.write('b.txt', 'tw');
    throw new Error('out of order');
  };
  const report = await drive(repo, { 2: crash }, { message });
  expect(report).toMatchObject({
    action: { reason: 'agent_failed' },
    halt: { message: expect.stringMatching(/waits for Step 2.*out of order/) },
    tally: { attempts: 2 },
  });
  expect((await drive(repo, {}, { message: null })).verified).toBe(true);
});

test('a notice says when no steps could go together', async () => {
  const { notices } = await drive(repository(), {}, { message: planText() });
  expect(notices.join()).toContain('No two steps ran at once');
});

test("a worker that changes git's state halts the run", async () => {
  const repo = repository();
  const report = await drive(repo, { 2: () => repo.git('stash', '--include-untracked') });
  expect(report).toMatchObject({ ok: false, halt: { cause: 'git_changed' }, checks: [] });
  expect(report.halt.message).toContain("The stash may hold the other worker's edits");
});

test('after an interruption, a worker that had finished is not called again', async () => {
  const [repo, stop] = [repository(), new AbortController()];
  const stopped = new Promise((resolve) => stop.signal.addEventListener('abort', resolve));
  const onEvent = ({ type }) => type === 'agent-finished' && stop.abort();
  await expect(drive(repo, { 1: () => stopped }, { signal: stop.signal, onEvent })).rejects.toMatchObject({
    code: 'ABORTED',
  });
  const resumed = await drive(repo, {}, { message: null });
  expect([resumed.verified, resumed.packets.map(({ step }) => step)]).toEqual([true, [1]]);
});
