import { expect, test } from 'vitest';
import { abortRun, nextStep, undoRun } from '../../src/index.js';
import { repository } from '../support/repository.js';
import { finished, loaded, statuses, TWO_STEPS } from '../support/runs.js';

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
