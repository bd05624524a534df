import fs from 'node:fs';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { commitWrites, prepareWrites, readForEdit } from '../../src/workspace/gate/edits.js';
import { folder } from '../support/repository.js';
import { project } from './git/project.js';

afterEach(() => vi.restoreAllMocks());

const write = async ({ workspace }, writes) => commitWrites(workspace, await prepareWrites(workspace, writes));

const WRITES = [
  { path: 'a', text: 'new a\n' },
  { path: 'old/b', text: null },
  { path: 'new/deep/c', text: 'c\n' },
  { path: 'z', text: 'new z\n' },
];
const FILES = { a: 'a\n', 'old/b': 'b\n', z: 'z\n' };

/** Fails the rename that would place `name`. After a kill, no later rename happens either. */
function stopAt(repo, name, { kill }) {
  const rename = fs.renameSync;
  let isDead = false;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (!isDead && to !== repo.at(name)) return rename(from, to);
    isDead = kill;
    throw new Error('read-only');
  });
}

test('writes keep modes, also across a rename, and go through a link, which a deletion does not', async () => {
  const repo = await project({ 'run.sh': 'x\n', key: 'k\n', real: 'r\n' });
  fs.chmodSync(repo.at('run.sh'), 0o775);
  fs.chmodSync(repo.at('key'), 0o600);
  for (const link of ['link', 'gone']) fs.symlinkSync('real', repo.at(link));
  fs.symlinkSync('unborn', repo.at('dangling'));
  const before = repo.contents();
  const id = await prepareWrites(repo.workspace, [
    { path: 'bin/run', text: 'y\n', renamedFrom: 'run.sh' },
    { path: './key', text: '\ufeffl\r\n' },
    { path: 'link', text: 's\n' },
    { path: 'gone', text: null },
    { path: 'dangling', text: '' },
  ]);
  expect(repo.contents()).toEqual(before);
  await commitWrites(repo.workspace, id);
  expect(repo.contents()).toEqual({
    bin: { run: '775 y\n' },
    key: '600 \xef\xbb\xbfl\r\n',
    link: '-> real',
    real: '644 s\n',
    dangling: '-> unborn',
    unborn: '644 ',
  });
});

test('paths that leave the repository or enter a private folder are refused, also through a link', async () => {
  const repo = await project({ 'src/a': 'a\n' });
  const outside = folder();
  const links = { out: outside, hooks: '.git/hooks', far: `${outside}/new`, loop: 'loop', log: '.ai-review' };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, repo.at(name));
  const refusals = {
    'out of the repository': ['../x', 'src/../../x', 'out/x', 'far'],
    'into .git': ['.git/config', '.GIT/config', '.git./x', 'src/.git/x', '.ai-review/plan.md', 'hooks/x', 'log/x'],
    'not a path from': ['/etc/x', 'a\0b'],
    'is a folder': ['src', 'new/', '', '.'],
    'under a file': ['src/a/b'],
    'broken link': ['loop'],
  };
  for (const [fault, paths] of Object.entries(refusals)) {
    for (const path of paths) {
      await expect(prepareWrites(repo.workspace, [{ path, text: 'x' }]), path).rejects.toThrow(fault);
      expect(() => readForEdit(repo.workspace, path), path).toThrow(fault);
    }
  }
  const both = ['n', 'n/m'].map((path) => ({ path, text: '' }));
  await expect(prepareWrites(repo.workspace, both)).rejects.toThrow('both a file and a folder');
});

test('a file is read with its mark and by its composed name, and only if it is UTF-8', async () => {
  const name = '한글/café.txt';
  const repo = await project({ [name.normalize('NFD')]: '\ufeffa\r\n', latin: Buffer.from([0xe9]) });
  expect([name, 'absent/file'].map((path) => readForEdit(repo.workspace, path))).toEqual(['\ufeffa\r\n', null]);
  expect(() => readForEdit(repo.workspace, 'latin')).toThrow('not UTF-8');
  await write(repo, [{ path: name, text: 'b' }]);
  expect(repo.read(name.normalize('NFD'))).toBe('b');
});

describe('all or nothing', () => {
  test.each(['a', 'z'])('after a kill at %s, a second call writes the rest and a third nothing', async (name) => {
    const repo = await project(FILES);
    const id = await prepareWrites(repo.workspace, WRITES);
    stopAt(repo, name, { kill: true });
    await expect(commitWrites(repo.workspace, id)).rejects.toThrow();
    vi.restoreAllMocks();
    await repo.snapshot();
    await commitWrites(repo.workspace, id);
    expect(repo.contents()).toEqual({ a: '644 new a\n', new: { deep: { c: '644 c\n' } }, z: '644 new z\n' });
    repo.write('a', 'a\n');
    await commitWrites(repo.workspace, id);
    expect(repo.read('a')).toBe('a\n');
  });

  test('a write that fails takes the others back', async () => {
    const repo = await project(FILES);
    fs.mkdirSync(repo.at('new'));
    const before = repo.contents();
    stopAt(repo, 'z', { kill: false });
    await expect(write(repo, WRITES)).rejects.toMatchObject({
      code: 'IO',
      message: expect.stringContaining('read-only'),
    });
    expect(repo.contents()).toEqual(before);
  });

  // No folder is read-only for root.
  test.skipIf(process.getuid() === 0)('a read-only folder leaves all as it was', async () => {
    const repo = await project({ ...FILES, 'closed/d': 'd\n' });
    const before = repo.contents();
    fs.chmodSync(repo.at('closed'), 0o555);
    onTestFinished(() => fs.chmodSync(repo.at('closed'), 0o755));
    await expect(write(repo, [...WRITES, { path: 'closed/d', text: 'x' }])).rejects.toThrow('closed/d');
    expect(repo.contents()).toEqual(before);
  });

  test('a folder that became a link between the calls is not written through', async () => {
    const [repo, outside] = [await project(FILES), folder()];
    const id = await prepareWrites(repo.workspace, WRITES);
    fs.symlinkSync(outside, repo.at('new'));
    await expect(commitWrites(repo.workspace, id)).rejects.toThrow('in the way of new/deep/c');
    expect([fs.readdirSync(outside), repo.read('a')]).toEqual([[], 'a\n']);
  });

  test.each(['z', 'old/b', 'new/deep/c', 'new'])('an edit to %s between the calls stays', async (name) => {
    const repo = await project(FILES);
    const id = await prepareWrites(repo.workspace, WRITES);
    repo.write(name, 'y\n');
    const edited = repo.contents();
    for (const _ of [1, 2]) await expect(commitWrites(repo.workspace, id)).rejects.toThrow(name);
    expect(repo.contents()).toEqual(edited);
  });

  test('what an undo has taken back is not finished later', async () => {
    const repo = await project(FILES);
    const [before, point] = [repo.contents(), await repo.save()];
    const id = await prepareWrites(repo.workspace, WRITES);
    stopAt(repo, 'z', { kill: true });
    await expect(commitWrites(repo.workspace, id)).rejects.toThrow();
    vi.restoreAllMocks();
    await repo.undo(point);
    await expect(commitWrites(repo.workspace, id)).rejects.toThrow('an undo came in between');
    expect(repo.contents()).toEqual(before);
  });
});

test('undo takes back the writes since its point, also to ignored files, and redo repeats them', async () => {
  const repo = await project({ '.gitignore': '*.env\ndata/\n', 'a.env': '0', 'b.env': 'b', 'data/old': 'o' });
  await write(repo, [{ path: 'a.env', text: '1' }]);
  const point = await repo.save();
  repo.write('later.env', 'mine');
  const before = repo.contents();
  repo.write('by-hand', 'x');
  for (const text of ['2', '3']) {
    const written = ['a.env', 'new.env', 'later.env', 'data/new'].map((path) => ({ path, text }));
    await write(repo, [...written, { path: 'b.env', text: null }, { path: 'by-hand', text: null }]);
  }
  const after = repo.contents();
  const undone = await repo.undo(point);
  expect(repo.contents()).toEqual(before);
  await repo.redo(undone.point);
  expect(repo.contents()).toEqual(after);
});
