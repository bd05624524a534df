// These hold on any file system. On macOS, or with TMPDIR on one that ignores letter case, they show more.
import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { tryRename } from '../../src/documents/edits/placing/try-edit.js';
import { commitWrites, prepareWrites } from '../../src/workspace/gate/edits.js';
import { forgetLatest } from '../../src/workspace/snapshots/latest-snapshot.js';
import { project } from './git/project.js';

afterEach(() => vi.restoreAllMocks());

const write = async ({ workspace }, writes) => commitWrites(workspace, await prepareWrites(workspace, writes));
const rename = (text) => [{ path: 'src/Cart.js', text, renamedFrom: 'src/cart.js' }];
const FILES = { 'src/cart.js': 'old\n', z: 'z\n' };

test.each([
  ['Cart.js', 'old', 'placed'],
  ['Cart.js', 'other', 'misfit'],
  ['basket.js', 'old', 'misfit'],
])('cart.js is renamed to %s, which reads as the %s text: %s', (path, text, kind) => {
  const draft = (name, content, file = {}) => ({ path: name, file, real: { text: content, file } });
  expect(tryRename(draft('cart.js', 'old'), draft(path, text)).kind).toBe(kind);
});

test.each(['old\n', 'new\n'])(
  'a rename to another case, with the text %j, is seen, undone and redone',
  async (text) => {
    const repo = await project(FILES);
    const [before, tree, point] = [repo.contents(), await repo.snapshot(), await repo.save()];
    await write(repo, rename(text));
    const after = repo.contents();
    expect(after.src).toEqual({ 'Cart.js': `644 ${text}` });
    expect(await repo.changedSince(tree)).toEqual(['src/Cart.js', 'src/cart.js']);
    const undone = await repo.undo(point);
    expect([repo.contents(), await repo.changedSince(tree)]).toEqual([before, []]);
    expect(await repo.undo(point)).toMatchObject({ restored: [], removed: [] });
    await repo.redo(undone.point);
    expect([repo.contents(), await repo.changedSince(tree)]).toEqual([after, ['src/Cart.js', 'src/cart.js']]);
  },
);

test('it is undone even if no snapshot has seen it', async () => {
  const repo = await project(FILES);
  const [before, point] = [repo.contents(), await repo.save()];
  await write(repo, rename('old\n'));
  forgetLatest(repo.workspace);
  await repo.undo(point);
  expect(repo.contents()).toEqual(before);
});

test('it is taken back when a later write fails', async () => {
  const repo = await project(FILES);
  const id = await prepareWrites(repo.workspace, [...rename('old\n'), { path: 'z', text: '' }]);
  repo.write('z', 'edited\n');
  const before = repo.contents();
  await expect(commitWrites(repo.workspace, id)).rejects.toThrow('z was edited in the meantime');
  expect(repo.contents()).toEqual(before);
});

test('a file that another program holds open for a moment, as on Windows, is still replaced', async () => {
  const repo = await project(FILES);
  const renameSync = fs.renameSync;
  let refusals = 2;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (to !== repo.at('z') || refusals-- <= 0) return renameSync(from, to);
    throw Object.assign(new Error('in use'), { code: 'EPERM', syscall: 'rename', errno: -1 });
  });
  await write(repo, [{ path: 'z', text: 'new\n' }]);
  expect(repo.read('z')).toBe('new\n');
});
