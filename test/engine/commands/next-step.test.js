import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { abortRun, buildReview, loadMessage, nextStep, readConfig, readStatus, undoRun } from '../../../src/index.js';
import { readConfigInForce } from '../../../src/run/config/config-in-force.js';
import { folder, repository } from '../../support/repository.js';
import { finished, loaded, planText, said, statuses, TWO_STEPS, until } from '../../support/runs.js';

async function halted() {
  const repo = await loaded();
  for (const _ of [1, 2, 3]) await repo.call(nextStep);
  return repo;
}

describe('stepping', () => {
  test('a step is shown whole, with what binds it', async () => {
    const { work, action } = await (await loaded()).call(readStatus);
    expect(work).toMatchObject({
      step: 1,
      files: ['a.txt'],
      change: 'Write the text.',
      verify: [{ command: 'grep -q one a.txt', expected: 'exit 0' }],
      doNot: ['Add a dependency'],
      stopConditions: ['A listed file is missing'],
    });
    expect(action).toMatchObject({ type: 'execute_step', actor: 'executor', step: 1, command: 'planrelay next' });
  });

  test('the last step runs Final acceptance in the same call', async () => {
    const repo = await loaded([TWO_STEPS[0]]);
    repo.write('a.txt', 'one\n');
    const report = await repo.call(nextStep);
    expect(report.checks.map(({ step }) => step)).toEqual([1, null]);
    expect(report).toMatchObject({ ok: true, phase: 'finished', verified: true, action: { type: 'build_review' } });
  });

  test('next when all is finished runs nothing and repeats build_review', async () => {
    const report = await (await finished()).call(nextStep);
    expect(report).toMatchObject({ checks: [], verified: true, action: { type: 'build_review' } });
  });

  test('an edit after all is finished is verified again', async () => {
    const repo = await finished({ final: ['grep -q two b.txt'] });
    repo.write('b.txt', 'broken\n');
    expect(await repo.call(readStatus)).toMatchObject({ verified: false });
    expect(await repo.call(nextStep)).toMatchObject({ verified: false, action: { type: 'repair_step', step: null } });
  });

  test('after a failure the other checks do not run, and a retry runs them all', async () => {
    const repo = await loaded([[['a.txt'], 'test -d .', 'test -f a.txt', 'test -d .git']]);
    expect(statuses((await repo.call(nextStep)).checks)).toEqual(['PASS', 'FAIL']);
    repo.write('a.txt', '');
    expect(statuses((await repo.call(nextStep)).checks)).toEqual(['PASS', 'PASS', 'PASS', 'PASS']);
  });

  test('a red check must fail, unless a green one after it has made that impossible', async () => {
    const red = ['test -d .', 'fails'];
    expect(statuses((await (await loaded([[[], red]])).call(nextStep)).checks)).toEqual(['FAIL']);
    const { checks, steps } = await (await loaded([[[], red, 'test -d .']])).call(nextStep);
    expect([checks[0].status, steps[0]]).toMatchObject(['UNJUDGED', { status: 'DONE', note: 'unverified' }]);
  });

  test('a manual check asks what the executor saw, and records that as a claim', async () => {
    const repo = await loaded([[[], 'test -d .', [null, 'the button is blue']]]);
    const asked = await repo.call(nextStep);
    expect(asked).toMatchObject({ ok: false, work: { step: 1, failures: 0, obstacle: { kind: 'manual-check' } } });
    const answered = await repo.call(nextStep, { note: 'It is blue.' });
    expect(answered.checks.map(({ step }) => step)).toEqual([null]);
    expect(answered).toMatchObject({ phase: 'finished', verified: false });
    const report = await repo.call(buildReview);
    expect(said(report, 'claimed')).toBe('Step 1: It is blue.');
    expect(statuses(report.review.verification)).toEqual(['PASS', 'NOT RUN', 'PASS']);
  });

  test('options and config are frozen at load', async () => {
    const start = repository({ 'planrelay.config.json': '{ "timeout": 0.3 }' });
    const repo = await loaded([[['planrelay.config.json'], 'sleep 5']], {}, start);
    repo.write('planrelay.config.json', '{ "timeout": 60 }');
    expect(statuses((await repo.call(nextStep)).checks)).toEqual(['FAIL']);
  });

  test.each(['{ "requiredSections": [], "agent": "aider", "proveBudget": 0, "apply": true }', '{ broken'])(
    'every setting stays as it was until the run ends, though the config becomes %s',
    async (edited) => {
      const start = repository({ 'planrelay.config.json': '{ "agent": "codex" }' });
      const repo = await loaded(TWO_STEPS, {}, start);
      const before = await readConfig(repo.root);
      repo.write('planrelay.config.json', edited);
      expect(await readConfigInForce(repo.root)).toEqual(before);
      expect((await repo.load(planText(TWO_STEPS))).ok).toBe(true);
      await repo.call(abortRun);
      expect(await readConfigInForce(repo.root).catch(String)).not.toEqual(before);
    },
  );

  test('workdir moves the base of commands and Files', async () => {
    const repo = repository({ 'app/keep.txt': '' });
    await loadMessage(planText(), { cwd: repo.root, workdir: 'app' });
    repo.write('app/a.txt', 'one\n');
    repo.write('a.txt', 'one\n');
    expect((await nextStep({ cwd: repo.root })).work.obstacle.outside).toEqual(['a.txt']);
    fs.rmSync(repo.at('a.txt'));
    expect((await nextStep({ cwd: repo.root })).action.step).toBe(2);
  });

  test('another branch refuses next and undo', async () => {
    const repo = await loaded();
    repo.git('checkout', '-q', '--orphan', 'other');
    for (const call of [nextStep, undoRun])
      await expect(repo.call(call)).rejects.toMatchObject({ code: 'WRONG_BRANCH' });
    expect((await repo.call(readStatus)).action).toMatchObject({ type: 'report_error', actor: 'person' });
  });

  test('with no run, status is idle and writes nothing', async () => {
    const repo = repository();
    expect(await readStatus({ cwd: repo.root })).toMatchObject({ phase: 'idle', round: 0, verified: false });
    expect(repo.has('.ai-review')).toBe(false);
    await expect(nextStep({ cwd: repo.root })).rejects.toMatchObject({ code: 'NO_RUN' });
  });
});

describe('halting', () => {
  test('three failures halt, and a halted step runs nothing', async () => {
    const repo = await halted();
    repo.write('a.txt', 'one\n');
    expect(await repo.call(nextStep)).toMatchObject({
      ok: false,
      phase: 'halted',
      checks: [],
      action: { actor: 'person' },
    });
  });

  test('a retry gives three more attempts', async () => {
    const repo = await halted();
    expect(await repo.call(nextStep, { retry: true })).toMatchObject({ phase: 'executing', work: { failures: 1 } });
  });

  test('a skipped step is FAILED if it was attempted, and NOT RUN if not', async () => {
    const repo = await halted();
    await repo.call(nextStep, { skip: true });
    const report = await repo.call(nextStep, { skip: true });
    expect(statuses(report.steps)).toEqual(['FAILED', 'NOT RUN']);
    expect(report).toMatchObject({ phase: 'finished', verified: false });
  });

  test("a failing Final acceptance has every step's Files as scope, and three attempts", async () => {
    const repo = await finished({ final: ['grep -q three a.txt'] });
    expect(await repo.call(readStatus)).toMatchObject({
      action: { type: 'repair_step', step: null },
      work: { files: ['a.txt', 'b.txt'], failures: 1 },
    });
    repo.write('a.txt', 'one more\n');
    expect((await repo.call(nextStep)).phase).toBe('executing');
    expect((await repo.call(nextStep)).phase).toBe('halted');
  });

  test('an interruption is no attempt, but two in a row halt until a person runs it', async () => {
    const marks = folder();
    const repo = await loaded([[[], `test -f ${marks}/go || { touch ${marks}/started; sleep 30; }`]]);
    const phases = [];
    for (const _ of [1, 2]) {
      const stop = new AbortController();
      const running = repo.call(nextStep, { signal: stop.signal });
      await until(() => fs.existsSync(`${marks}/started`));
      fs.rmSync(`${marks}/started`);
      stop.abort();
      await expect(running).rejects.toMatchObject({ code: 'ABORTED' });
      const { phase, work } = await repo.call(readStatus);
      phases.push([phase, work.failures]);
    }
    expect(phases).toEqual([
      ['executing', 0],
      ['halted', 0],
    ]);
    fs.writeFileSync(`${marks}/go`, '');
    expect(await repo.call(nextStep)).toMatchObject({
      phase: 'halted',
      action: { actor: 'person', command: 'planrelay next' },
    });
    expect((await repo.call(nextStep, { attended: true })).phase).toBe('finished');
  });
});
