import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { prepareStateDirectory } from '../../src/run/store/state-directory.js';
import { commitWrites, prepareWrites, readForEdit } from '../../src/workspace/gate/edits.js';
import { folder } from '../support/repository.js';
import { project } from './git/project.js';

afterEach(() => vi.restoreAllMocks());

const write = async ({ workspace }, writes) => commitWrites(workspace, await prepareWrites(workspace, writes));
const isRoot = process.getuid() === 0;

const MODES = { a: 0o664, b: 0o664, c: 0o640, tool: 0o4775, fixed: 0o444, 'own/deep/d': 0o664 };
const FOLDERS = { own: 0o2750, 'own/deep': 0o2750 };
const NAMES = Object.keys(MODES);

async function sharedProject() {
  const repo = await project(Object.fromEntries(NAMES.map((name) => [name, 'old\n'])));
  const all = Object.entries({ ...MODES, ...FOLDERS });
  for (const [name, mode] of all) {
    if (isRoot) fs.chownSync(repo.at(name), 1234, name === 'c' ? 99 : 1234);
    fs.chmodSync(repo.at(name), mode);
  }
  const access = () =>
    all.map(([name]) => fs.statSync(repo.at(name))).map(({ mode, uid, gid }) => `${mode.toString(8)} ${uid}:${gid}`);
  return { ...repo, access };
}

test('an edit, its undo and its redo keep the whole mode and the owner', async () => {
  const repo = await sharedProject();
  const [before, point] = [repo.access(), await repo.save()];
  await write(
    repo,
    NAMES.map((path) => ({ path, text: 'new\n' })),
  );
  expect(repo.access()).toEqual(before);
  const undone = await repo.undo(point);
  expect([repo.read('a'), repo.access()]).toEqual(['old\n', before]);
  await repo.redo(undone.point);
  expect([repo.read('a'), repo.access()]).toEqual(['new\n', before]);
});

test('undo gives them back to files and folders that the executor deleted or opened up', async () => {
  const repo = await sharedProject();
  const before = repo.access();
  await repo.save();
  repo.write('b', 'first step\n');
  const point = await repo.save();
  for (const name of ['b', 'c', 'tool', 'fixed', 'own']) repo.remove(name);
  fs.chmodSync(repo.at('a'), 0o666);
  await repo.undo(point);
  expect(repo.access()).toEqual(before);
  expect((await repo.undo(point)).restored).toEqual([]);
});

test.runIf(isRoot)('where the owner cannot be kept, an edit is refused, but undo brings the file back', async () => {
  const repo = await sharedProject();
  const point = await repo.save();
  vi.spyOn(fs, 'chownSync').mockImplementation(() => {
    throw Object.assign(new Error('not permitted'), { code: 'EPERM', syscall: 'chown', errno: -1 });
  });
  await expect(write(repo, [{ path: 'a', text: 'new\n' }])).rejects.toThrow('a belongs to another user or group');
  repo.remove('a');
  await repo.undo(point);
  expect(repo.contents().a).toBe('664 old\n');
});

test('a hard link is split neither by an edit nor by undo, which does remove a new one', async () => {
  const repo = await project({ a: 'old\n', b: 'b\n' });
  const twin = `${folder()}/twin`;
  fs.linkSync(repo.at('a'), twin);
  const point = await repo.save();
  expect(() => readForEdit(repo.workspace, 'a')).toThrow('hard link');
  fs.linkSync(repo.at('b'), repo.at('new'));
  expect((await repo.undo(point)).removed).toEqual(['new']);
  repo.write('a', 'new\n');
  await expect(repo.undo(point)).rejects.toThrow('a has another name (a hard link)');
  expect([fs.statSync(twin).nlink, repo.read('a')]).toEqual([2, 'new\n']);
});

test('a file of 5 MB is read for an edit, and a larger one is refused', async () => {
  const repo = await project({ rows: '' });
  fs.truncateSync(repo.at('rows'), 5 * 2 ** 20);
  expect(readForEdit(repo.workspace, 'rows')).toHaveLength(5 * 2 ** 20);
  fs.appendFileSync(repo.at('rows'), 'x');
  expect(() => readForEdit(repo.workspace, 'rows')).toThrow('rows is over 5 MB');
});

test('.ai-review is closed to other users, also if it was made open', async () => {
  const repo = await project();
  for (const _ of ['new', 'existing']) {
    await prepareStateDirectory(repo.workspace.repository);
    expect(fs.statSync(repo.at('.ai-review')).mode & 0o777).toBe(0o700);
    fs.chmodSync(repo.at('.ai-review'), 0o755);
  }
});
