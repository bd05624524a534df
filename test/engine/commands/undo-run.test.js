import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { abortRun, nextStep, undoRun } from '../../../src/index.js';
import { folder, PROJECT, repository } from '../../support/repository.js';
import { finished, loaded, statuses, TWO_STEPS } from '../../support/runs.js';

test("undo restores this step's start and keeps the steps before it", async () => {
  const repo = await loaded();
  repo.write('a.txt', 'one\n');
  await repo.call(nextStep);
  repo.write('a.txt', 'spoilt\n');
  repo.write('b.txt', 'wrong\n');
  expect((await repo.call(undoRun)).action.step).toBe(2);
  expect([repo.read('a.txt'), repo.has('b.txt')]).toEqual(['one\n', false]);
});

test("undo --all restores the person's own bytes, and redo brings back files and progress", async () => {
  const start = repository({ '.gitattributes': '* text=auto\n', 'mine.txt': 'old\n' });
  start.write('mine.txt', 'mine\r\n');
  const repo = await finished({}, start);
  repo.git('checkout', 'mine.txt');
  expect(await repo.call(undoRun, { all: true })).toMatchObject({
    verified: false,
    action: { type: 'execute_step', step: 1 },
  });
  expect([repo.read('mine.txt'), repo.has('a.txt')]).toEqual(['mine\r\n', false]);
  const redone = await repo.call(undoRun, { redo: true });
  expect([repo.read('b.txt'), statuses(redone.steps), redone.verified]).toEqual(['two\n', ['DONE', 'DONE'], false]);
});

test('a path that was ignored at load is never deleted', async () => {
  const repo = await loaded(TWO_STEPS, {}, repository({ '.gitignore': 'local.db\n', 'local.db': 'precious' }));
  repo.write('.gitignore', '');
  await repo.call(undoRun, { all: true });
  expect([repo.read('local.db'), repo.read('.gitignore')]).toEqual(['precious', 'local.db\n']);
});

test('a second undo with nothing to discard does not bury the first', async () => {
  const repo = await loaded();
  repo.write('a.txt', 'work\n');
  await repo.call(undoRun);
  expect((await repo.call(undoRun)).notices[0]).toContain('Nothing to undo');
  await repo.call(undoRun, { redo: true });
  expect(repo.read('a.txt')).toBe('work\n');
  await expect(repo.call(undoRun, { redo: true })).rejects.toMatchObject({ code: 'USAGE' });
});

test('redo keeps newer work, and what it must replace can be brought back in turn', async () => {
  const repo = await loaded();
  repo.write('a.txt', 'first\n');
  await repo.call(undoRun);
  repo.write('a.txt', 'second\n');
  repo.write('other.txt', 'newer\n');
  await repo.call(undoRun, { redo: true });
  expect([repo.read('a.txt'), repo.read('other.txt')]).toEqual(['first\n', 'newer\n']);
  await repo.call(undoRun, { redo: true });
  expect([repo.read('a.txt'), repo.read('other.txt')]).toEqual(['second\n', 'newer\n']);
});

test('what an undo discarded can be brought back after the run has ended', async () => {
  const repo = await loaded();
  repo.write('notes.bin', 'mine\0\n');
  await repo.call(undoRun);
  const [, notice] = (await repo.call(abortRun)).notices;
  repo.git(...notice.split(': git ')[1].split(' '));
  expect(repo.read('notes.bin')).toBe('mine\0\n');
});

test('redo touches only what the undo did, and newer work that no tree shows can be brought back', async () => {
  const start = repository({ '.gitignore': '*.log\n', '.gitattributes': '* text=auto\n', 'a.txt': 'a\n' });
  const repo = await loaded(TWO_STEPS, {}, start);
  repo.write('.gitignore', '');
  repo.write('a.txt', 'work\n');
  await repo.call(undoRun);
  repo.write('notes.log', 'mine\n');
  repo.write('a.txt', 'a\r\n');
  await repo.call(undoRun, { redo: true });
  expect(['a.txt', 'notes.log'].map(repo.read)).toEqual(['work\n', 'mine\n']);
  await repo.call(undoRun, { redo: true });
  expect(repo.read('a.txt')).toBe('a\r\n');
});

test('an edit that was adopted after an undo stays adopted after the redo', async () => {
  const repo = await loaded();
  repo.write('a.txt', 'one\n');
  await repo.call(nextStep);
  await repo.call(undoRun, { all: true });
  repo.write('mine.txt', 'mine\n');
  await repo.call(nextStep, { adopt: ['mine.txt'] });
  await repo.call(undoRun, { redo: true });
  await repo.call(undoRun);
  repo.write('b.txt', 'two\n');
  expect([(await repo.call(nextStep)).verified, repo.read('mine.txt')]).toEqual([true, 'mine\n']);
});

test.each([
  ['an open run', () => {}],
  ['a run whose log is damaged', (repo) => repo.write('.ai-review/events.jsonl', 'damage\n')],
])(
  'ignored data that was moved and then undone is named, and is a plain file in the archive of %s',
  async (_name, damage) => {
    const start = repository({ '.gitignore': 'data/\n', 'data/db': 'precious', 'old.txt': 'committed\n' });
    const repo = await loaded(TWO_STEPS, {}, start);
    fs.renameSync(repo.at('data'), repo.at('storage'));
    fs.renameSync(repo.at('old.txt'), repo.at('new.txt'));
    repo.write('.gitignore', 'storage/\n');
    expect((await repo.call(undoRun)).notices.at(-1)).toMatch(/cannot bring back: data\. .*--redo/);
    damage(repo);
    const notice = (await repo.call(abortRun)).notices.at(-1);
    expect(notice).toMatch(/: .gitignore, storage\/db$/);
    expect(repo.read(`${notice.match(/is in (\S+),/)[1]}1/storage/db.kept`)).toBe('precious');
  },
);

test('an abort that cannot save the undone work leaves the run open', async () => {
  const repo = await loaded();
  repo.write('a.txt', 'work\n');
  await repo.call(undoRun);
  repo.write('.ai-review/rounds/kept', 'in the way');
  await expect(repo.call(abortRun)).rejects.toMatchObject({ code: 'IO' });
  await repo.call(undoRun, { redo: true });
  expect(repo.read('a.txt')).toBe('work\n');
});

test('work that an earlier release undid goes to the archive as a patch and as plain files', async () => {
  const cwd = folder();
  execFileSync('tar', ['--no-same-owner', '-xzf', `${PROJECT}/fixtures/stored-runs/format-1.tar.gz`], { cwd });
  const rounds = `${cwd}/${(await abortRun({ cwd })).notices[0].match(/in (\S+)\./)[1]}/rounds`;
  expect(fs.readFileSync(`${rounds}/undone-1.patch`, 'utf8')).toContain('+a draft\n');
  expect(fs.readFileSync(`${rounds}/kept/undone-1/four.txt.kept`, 'utf8')).toBe('a draft\n');
});
