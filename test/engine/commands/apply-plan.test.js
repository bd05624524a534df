import fs from 'node:fs';
import { expect, test } from 'vitest';
import { applyPlan, drivePlan, loadMessage, nextStep, readStatus, renderPlan, undoRun } from '../../../src/index.js';
import { repository, saved } from '../../support/repository.js';
import { said, statuses } from '../../support/runs.js';

const block = (file, search, replace) =>
  `\`\`\`\n${file}\n<<<<<<< SEARCH\n${search && `${search}\n`}=======\n${replace}\n>>>>>>> REPLACE\n\`\`\``;
const step = (files, change, command = 'true') => ({
  title: 'Edit',
  files,
  change,
  verify: [{ command, expected: 'exit 0' }],
});
const plan = (...steps) =>
  renderPlan({
    goal: 'Count on.',
    context: 'Small.',
    doNot: ['Edit `lib/keys.txt`'],
    steps,
    finalAcceptance: [{ command: 'test -s a.txt', expected: 'exit 0' }],
    stopConditions: ['Unsure'],
  });

const FIRST = step(['a.txt'], `Also tell the team.\n\n${block('a.txt', 'one', 'two')}`, 'grep -q two a.txt');
const APPEND = step(['a.txt'], 'Append to `a.txt`:\n\n```\nlast\n```', 'grep -q last a.txt');
const PROSE = step(['b.txt'], 'Write a word.', 'test -s b.txt');

function start(files = { 'a.txt': 'one\n' }) {
  const repo = repository(files);
  return { ...repo, cwd: repo.root, apply: (text, more) => applyPlan(text, { cwd: repo.root, prove: false, ...more }) };
}

test('writes each step once, verifies it and reviews, and undo takes it back', async () => {
  const repo = start();
  const report = await repo.apply(plan(FIRST, APPEND));
  expect(report).toMatchObject({ ok: true, verified: true, action: { type: 'send_review' } });
  expect(said(report)).toMatch(/Step 1 was applied by planrelay.*\n+> Also tell the team\./);
  await repo.apply(plan(FIRST, APPEND));
  expect(repo.read('a.txt')).toMatch(/^two\n+last\n$/);
  await undoRun({ cwd: repo.cwd, all: true });
  expect(repo.read('a.txt')).toBe('one\n');
  expect((await repo.apply(null)).verified).toBe(true);
});

test('a failed check stops before the next step is written', async () => {
  const repo = start();
  const report = await repo.apply(plan({ ...FIRST, verify: [{ command: 'false', expected: 'exit 0' }] }, APPEND));
  expect(report).toMatchObject({ ok: false, action: { type: 'repair_step', command: 'planrelay apply' } });
  expect(report.action.work).toMatchObject({ step: 1, obstacle: { kind: 'failure' } });
  expect(report.action.instruction).toContain('`planrelay review` asks the architect');
  expect(repo.read('a.txt')).toBe('two\n');
});

test('says which files it wrote and which it removed', async () => {
  const report = await start({ 'b.txt': 'one\n' }).apply(plan(step(['a.txt', 'b.txt'], 'Rename `b.txt` to `a.txt`.')));
  expect(report.notices).toContain('Step 1: wrote a.txt; removed b.txt');
});

test('a mismatch writes nothing and masks the real lines, and the next plan corrects the round', async () => {
  const repo = start({ 'a.txt': 'one\n', 'c.yml': 'port: 25\npassword: Zq81vLm02xTr\n' });
  const withPort = (port) => plan(FIRST, step(['c.yml'], block('c.yml', `port: ${port}`, 'port: 2')));
  const loaded = await loadMessage(withPort(26), repo);
  expect(loaded.diagnostics).toContainEqual(expect.objectContaining({ ruleId: 'edit-mismatch', severity: 'warning' }));
  const { ok, action } = await repo.apply(null);
  expect([ok, repo.git('status', '--porcelain'), (await readStatus(repo)).action]).toEqual([false, '', action]);
  expect(repo.read(action.message)).toContain('port: 25\npassword: [MASKED]');
  expect(await repo.apply(withPort(25))).toMatchObject({ verified: true, round: 1 });
});

test.each([
  ['link.txt', 'link.txt', 'leads it to `lib/keys.txt`, which is forbidden by Do not'],
  ['linked/b.txt', 'linked/b.txt', "leads it to `lib/b.txt`, which is not among the step's Files"],
  ['lib/', 'lib/keys.txt', 'The path is forbidden by Do not'],
])('with %s listed, an edit of %s is refused before any write', async (listed, path, why) => {
  const repo = start({ 'a.txt': 'one\n', 'lib/keys.txt': 'one\n', 'lib/b.txt': 'one\n' });
  fs.symlinkSync('lib/keys.txt', repo.at('link.txt'));
  fs.symlinkSync('lib', repo.at('linked'));
  repo.commitAll();
  const text = plan(FIRST, step([listed], block(path, 'one', 'two')));
  expect((await repo.apply(text, { dryRun: true })).diagnostics.at(-1).message).toContain(why);
  const { action } = await repo.apply(text);
  expect([action.reason, repo.git('status', '--porcelain')]).toEqual(['edits_mismatch', '']);
  expect(repo.read(action.message)).toContain(why);
});

test('a link to a listed file is written through, and one to a forbidden file can be deleted', async () => {
  const repo = start({ 'lib/b.txt': 'one\n', 'lib/keys.txt': 'one\n', 'a.txt': 'one\n' });
  fs.symlinkSync('b.txt', repo.at('lib/to-b.txt'));
  fs.symlinkSync('keys.txt', repo.at('lib/to-keys.txt'));
  const change = `${block('lib/to-b.txt', 'one', 'two')}\n\nDelete \`lib/to-keys.txt\`.`;
  expect((await repo.apply(plan(step(['lib/'], change)))).verified).toBe(true);
  expect([repo.read('lib/b.txt'), fs.readdirSync(repo.at('lib'))]).toEqual([
    'two\n',
    ['b.txt', 'keys.txt', 'to-b.txt'],
  ]);
});

test('a correction keeps the finished steps, also when it repeats them', async () => {
  const repo = start();
  const third = (search) => step(['b.txt'], block('b.txt', search, 'new'));
  await repo.apply(plan(APPEND, PROSE, third('guess')));
  repo.write('b.txt', 'word\n');
  expect((await repo.apply(null)).action.reason).toBe('edits_mismatch');
  const report = await repo.apply(plan(APPEND, third('word')));
  expect(statuses(report.steps)).toEqual(['DONE', 'DONE', 'DONE']);
  expect([repo.read('a.txt').match(/last/g), repo.read('b.txt')]).toEqual([['last'], 'new\n']);
});

test('a step that is partly prose says what is done, shows code to copy, and waits for the rest', async () => {
  const repo = start({ 'a.txt': 'one\n', 'b.js': 'run();\n' });
  const change = `${block('a.txt', 'one', 'two')}\n\nIn \`b.js\`, put this somewhere fitting:\n\n\`\`\`js\nif (x)\n\tstop();\n\`\`\``;
  const { status, stdout } = repo.cli('apply', saved(plan(step(['a.txt', 'b.js'], change))));
  expect([status, repo.read('a.txt')]).toEqual([0, 'two\n']);
  expect(stdout).toMatch(
    /Already done: .*a\.txt[\s\S]*\nif \(x\)\n\tstop\(\);\n[\s\S]*NEXT: do step 1, then run: .* apply\n$/,
  );
  expect((await repo.apply(null)).work.obstacle).toEqual({ kind: 'unchanged' });
  repo.write('b.js', 'stop();\n');
  expect((await repo.apply(null)).verified).toBe(true);
});

test('a step that the person did by hand is verified, not written again', async () => {
  const repo = start();
  await loadMessage(plan(APPEND), repo);
  repo.write('a.txt', 'one\nlast\n');
  expect([(await repo.apply(null)).verified, repo.read('a.txt')]).toEqual([true, 'one\nlast\n']);
});

test('a dry run masks its diff, and leaves no trace', async () => {
  const repo = start({ 'a.txt': 'one\npassword: Zq81vLm02xTr\n' });
  const { diff, action } = await repo.apply(plan(FIRST), { dryRun: true });
  expect(diff).toContain('-one\n+two\n password: [MASKED]\n');
  expect([action.reason, fs.readdirSync(repo.root).sort()]).toEqual(['previewed', ['.git', 'a.txt']]);
});

test("with the config's apply, an agent gets only the prose", async () => {
  const repo = start({ 'a.txt': 'one\n', 'planrelay.config.json': '{ "apply": true }' });
  const handed = [];
  const executor = async (packet) => {
    handed.push(packet.step);
    repo.write('b.txt', 'word\n');
  };
  expect((await drivePlan(plan(FIRST, PROSE), { cwd: repo.cwd, executor })).verified).toBe(true);
  expect(handed).toEqual([2]);
});

test("paths start at the run's folder, and next can go on where apply stopped", async () => {
  const repo = start({ 'web/a.txt': 'one\n' });
  await repo.apply(plan(PROSE, FIRST), { workdir: 'web' });
  repo.write('web/b.txt', 'word\n');
  expect((await nextStep(repo)).action).toMatchObject({ reason: 'edits_due', command: 'planrelay apply' });
  expect([(await repo.apply(null)).verified, repo.read('web/a.txt')]).toEqual([true, 'two\n']);
});

test('load names apply for a plan with code, and points to it after a round that was applied', async () => {
  const repo = start();
  const first = await loadMessage(plan(FIRST), { cwd: repo.cwd });
  expect(first.notices).toContain('The plan holds all the code of 1 of its steps. `apply` writes it for you.');
  await repo.apply(null);
  const second = await loadMessage(`Verdict: REVISE\n\n${plan(APPEND)}`, { cwd: repo.cwd });
  expect(second.action).toMatchObject({ type: 'execute_step', reason: 'edits_due', command: 'planrelay apply' });
});
