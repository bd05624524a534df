import { expect, test } from 'vitest';
import {
  applyPlan,
  buildReview,
  drivePlan,
  nextStep,
  parsePlan,
  renderEdits,
  renderPlan,
  undoRun,
} from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { said } from '../../support/runs.js';

const execute = (command) => ({ kind: 'execute', command });
const plan = (files, edits, check = 'test -s a.txt') =>
  renderPlan({
    goal: 'Count on.',
    context: 'Small.',
    doNot: ['Rush'],
    steps: [{ title: 'Edit', files, change: renderEdits(edits), verify: [{ command: check, expected: 'exit 0' }] }],
    finalAcceptance: [{ command: 'test -s a.txt', expected: 'exit 0' }],
    stopConditions: ['Unsure'],
  });

function start() {
  const repo = repository({ 'a.txt': 'one\n' });
  const here = { cwd: repo.root, prove: false };
  return { ...repo, here, apply: (text, more) => applyPlan(text, { ...here, ...more }) };
}

const BETWEEN = [
  { kind: 'replace', path: 'a.txt', search: 'one', replace: 'two' },
  execute('tr a-z A-Z < a.txt >> b.txt'),
  { kind: 'replace', path: 'b.txt', search: 'TWO', replace: 'THREE' },
];

test('a command is shown, runs once between its edits, is named in the review, and is undone', async () => {
  const repo = start();
  const text = plan(['a.txt', 'b.txt'], BETWEEN);
  const { diff } = await repo.apply(text, { dryRun: true });
  expect(diff).toMatch(/^# Step 1 executes: tr a-z.*^# THREE$.*^\+two$/ms);
  const report = await repo.apply(text);
  expect(report.verified).toBe(true);
  expect(said(report)).toContain('Step 1 executed `tr a-z A-Z < a.txt >> b.txt`, which exited with 0.');
  await repo.apply(text);
  expect(repo.read('b.txt')).toBe('THREE\n');
  await undoRun({ ...repo.here, all: true });
  expect([repo.read('a.txt'), repo.has('b.txt')]).toEqual(['one\n', false]);
});

test('a failure halts the step until the person retries, and the review has the output', async () => {
  const repo = start();
  const command = 'echo x >> a.txt; echo "no $((6 * 7))"; test $(wc -l < a.txt) = 3';
  const later = { kind: 'create', path: 'b.txt', text: 'b\n' };
  const report = await repo.apply(plan(['a.txt', 'b.txt'], [execute(command), later]));
  expect(report).toMatchObject({ ok: false, halt: { cause: 'command_failed' }, action: { type: 'build_review' } });
  await repo.apply(null);
  expect([repo.read('a.txt'), repo.has('b.txt')]).toEqual(['one\nx\n', false]);
  const { review } = await buildReview(repo.here);
  expect(review.stepResults[0].status).toBe('FAILED');
  expect(review.verification[0]).toMatchObject({ command, status: 'FAIL', output: expect.stringContaining('no 42') });
  expect((await nextStep({ ...repo.here, retry: true })).action.reason).toBe('edits_due');
  expect((await repo.apply(null)).verified).toBe(true);
});

test('a command that was cut short is not run again by apply or drive', async () => {
  const repo = start();
  const stop = new AbortController();
  const onEvent = ({ type }) => type === 'check-output' && stop.abort();
  const text = plan(['a.txt'], [execute('echo x >> a.txt; echo begun; sleep 60')]);
  await expect(repo.apply(text, { signal: stop.signal, onEvent })).rejects.toMatchObject({ code: 'ABORTED' });
  expect((await repo.apply(null)).action).toMatchObject({ reason: 'command_interrupted', actor: 'person' });
  await drivePlan(null, { ...repo.here, apply: true, executor: () => ({ status: 'complete' }) });
  expect(repo.read('a.txt')).toBe('one\nx\n');
});

test("what it writes is held against the step's Files", async () => {
  const report = await start().apply(plan(['a.txt'], [execute('echo x | tee -a a.txt c.txt')]));
  expect(report.work.obstacle).toMatchObject({ kind: 'scope', outside: ['c.txt'] });
});

test('an edit that does not fit after it goes to the architect, who is told what has run', async () => {
  const repo = start();
  const report = await repo.apply(plan(['a.txt', 'b.txt'], BETWEEN.with(1, execute('echo other > b.txt'))));
  expect(report.action.reason).toBe('edits_mismatch');
  expect(repo.read(report.action.message)).toMatch(/do not repeat.*echo other > b\.txt.*real file.*other/s);
});

test("it passes the guard, and is only prose in another tool's plan", async () => {
  const repo = start();
  const risky = await repo.apply(plan(['ran'], [execute('touch ran; git reset --hard')]));
  expect(risky.action.type).toBe('approve_plan');
  const task =
    '### Task 1: Touch\n\n**Files:**\n- Create: `ran`\n\nExecute `touch ran`.\n\nRun: `test -e ran`\nExpected: exit 0';
  const other = await repo.apply(parsePlan(`# Touch Implementation Plan\n\n**Goal:** Touch it.\n\n${task}\n`).value);
  expect([other.action.type, repo.has('ran')]).toEqual(['execute_step', false]);
});

test('a script that the plan writes is guarded when its turn comes, and runs once it is allowed', async () => {
  const repo = start();
  repo.write('.gitignore', 'data\n');
  repo.write('data/app.db', 'rows');
  const script = { kind: 'create', path: 'reset.sh', text: 'rm -r data\n' };
  const report = await repo.apply(plan(['reset.sh'], [script, execute('sh reset.sh')]));
  expect([report.ok, repo.has('data/app.db')]).toEqual([false, true]);
  expect(JSON.stringify(report)).toContain('not run, because rm removes data/app.db');
  const fix = plan(['reset.sh'], [execute('sh reset.sh')]);
  await buildReview(repo.here);
  expect((await repo.apply(fix)).action.type).toBe('approve_plan');
  await repo.apply(fix, { allowRisky: true });
  expect(repo.has('data/app.db')).toBe(false);
});
