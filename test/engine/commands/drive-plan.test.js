import { expect, test } from 'vitest';
import { drivePlan, readStatus } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { planText, said, statuses, TWO_STEPS } from '../../support/runs.js';

const TEXTS = { 'a.txt': 'one\n', 'b.txt': 'two\n' };

/** `turns` are played in order; after them the executor does each packet well. */
function driver(repo, ...turns) {
  const packets = [];
  const executor = async (packet, context) => {
    const turn = turns[packets.push(packet) - 1];
    if (turn) return turn(packet, context);
    for (const file of packet.files) repo.write(file, TEXTS[file]);
  };
  return {
    packets,
    drive: (message = planText(), options = {}) =>
      drivePlan(message, { cwd: repo.root, executor, prove: false, ...options }),
  };
}

test('each step goes out as a self-contained packet, and the run ends in a review and a tally', async () => {
  const { drive, packets } = driver(repository());
  const report = await drive();
  expect(report).toMatchObject({ ok: true, verified: true, phase: 'in_review' });
  expect(report.tally).toMatchObject({ steps: 2, stepsDone: 2, attempts: 2, tokens: 'unavailable' });
  expect(packets[1]).toMatchObject({
    objective: 'Count to two.',
    files: ['b.txt'],
    excludedScope: expect.arrayContaining(['Add a dependency']),
    knownDecisions: expect.stringMatching(/A small project.*Part 1/s),
    validation: [{ command: 'grep -q two b.txt' }],
    timeBudgetSeconds: 900,
  });
});

test('a false claim is observed, and the failure goes back as a repair packet', async () => {
  const repo = repository();
  const { drive, packets } = driver(repo, () => {
    repo.write('a.txt', 'wrong\n');
    return 'Status: complete\nSummary: All tests pass.\nFiles changed: `c.txt`\n';
  });
  const report = await drive();
  expect(packets[1].failure).toContain('FAIL step 1/2 (attempt 1 of 3): grep -q one a.txt');
  expect(said(report)).toMatch(/complete, but a check failed.*did not report: `a.txt`.*did not change: `c.txt`/s);
  expect(said(report, 'claimed')).toContain('All tests pass.');
  expect(report.ok).toBe(true);
});

test('three failures halt, with a review', async () => {
  const idle = () => {};
  const report = await driver(repository(), idle, idle, idle).drive();
  expect([report.ok, report.tally.attempts, statuses(report.review.stepResults)]).toEqual([
    false,
    3,
    ['FAILED', 'NOT RUN'],
  ]);
});

test('needs_decision halts, and the decision reaches every later packet', async () => {
  const { drive, packets } = driver(repository(), () => ({
    status: 'needs_decision',
    decisionRequested: 'Tabs or spaces?',
  }));
  expect(await drive()).toMatchObject({
    ok: false,
    checks: [],
    notices: expect.arrayContaining([expect.stringContaining('Tabs or spaces?')]),
  });
  expect((await drive(null, { decision: 'Tabs.' })).verified).toBe(true);
  expect(packets.at(-1).knownDecisions).toContain('Tabs.');
});

test.each([
  ['crashes', () => Promise.reject(new Error('out of quota')), 'out of quota'],
  [
    'hangs',
    (_, { signal }) => new Promise((resolve) => signal.addEventListener('abort', () => resolve())),
    'used up its 0.2 s',
  ],
])('an executor that %s halts with the cause, and its work is kept', async (_, misbehave, cause) => {
  const repo = repository();
  const { drive } = driver(repo, (...args) => {
    repo.write('a.txt', 'half\n');
    return misbehave(...args);
  });
  const report = await drive(planText(), { agentTimeout: 0.2 });
  expect([report.ok, said(report), report.review.diff.patch]).toEqual([
    false,
    expect.stringContaining(cause),
    expect.stringContaining('+half'),
  ]);
  expect(report.action).toMatchObject({ type: 'report_error', instruction: expect.stringContaining('`drive` again') });
  expect((await readStatus({ cwd: repo.root })).notices.join()).toContain(cause);
  expect((await drive()).verified).toBe(true);
});

test('a stray file passes only once the agent has been told of it and says why', async () => {
  const repo = repository();
  const work = () => {
    repo.write('a.txt', 'one\n');
    repo.write('extra.txt', 'x\n');
    return { status: 'complete', summary: 'extra.txt holds a constant.' };
  };
  const { drive, packets } = driver(repo, work, work);
  expect((await drive()).ok).toBe(true);
  expect(packets.map(({ step }) => step)).toEqual([1, 1, 2]);
});

test('a step that stays blocked does not go round for ever', async () => {
  const repo = repository();
  const turns = Array.from({ length: 9 }, () => () => repo.write('README.md', 'changed\n'));
  const report = await driver(repo, ...turns).drive(planText(TWO_STEPS, { doNot: 'Edit `README.md`' }));
  expect([report.ok, report.tally.attempts]).toEqual([false, 5]);
  expect(report.notices.join()).toContain('these files block it: README.md');
});

test('a risky plan reaches no executor without approval', async () => {
  const { drive, packets } = driver(repository());
  expect((await drive(planText([[[], 'git reset --hard']]))).action.type).toBe('approve_plan');
  expect(packets).toEqual([]);
});

test.each([null, true, { stdout: 'done' }])('an executor that returns %o has claimed nothing', async (answer) => {
  const report = await driver(repository(), () => answer).drive(planText([[[], 'test -d .']]));
  expect([report.verified, said(report, 'claimed')]).toEqual([true, '']);
});

test('a secret in the cause of a halt is masked', async () => {
  const repo = repository({ '.gitignore': '.env\n', '.env': 'DB_PASSWORD=plum-4711-tree\n' });
  const { notices } = await driver(repo, () => Promise.reject(new Error('saw plum-4711-tree'))).drive();
  expect(notices).toContain('HALTED at Step 1: saw [MASKED]');
});
