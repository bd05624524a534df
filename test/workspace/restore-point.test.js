import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { graftRestorePoint, graftTree } from '../../src/workspace/restore/restore-point.js';
import { describeSnapshotGaps } from '../../src/workspace/snapshots/gaps.js';
import { folder } from '../support/repository.js';
import { AWKWARD_NAMES, age, contentsOf, project } from './git/project.js';

afterEach(() => vi.restoreAllMocks());

/** Expects that undo takes back `edit`, that redo repeats it, and that neither touches `.git`. */
async function expectUndone(repo, edit) {
  const before = repo.contents();
  const point = await repo.save();
  await edit();
  const [after, git] = [repo.contents(), contentsOf(repo.at('.git'))];
  const result = await repo.undo(point);
  expect(repo.contents()).toEqual(before);
  await repo.redo(result.point);
  expect(repo.contents()).toEqual(after);
  expect(contentsOf(repo.at('.git'))).toEqual(git);
  return result;
}

describe('undo and redo are byte for byte', () => {
  test('for edited, deleted and new files, committed or not', async () => {
    const repo = await project({ 'a.txt': 'a\n', 'b/b.txt': 'b\n', 'same.txt': 's\n' });
    repo.write('a.txt', 'my own edit\n');
    const result = await expectUndone(repo, () => {
      repo.write('a.txt', 'overwritten\n');
      repo.remove('b');
      repo.git('commit', '-qam', 'Executor');
      repo.write('new/deep/c.txt', 'c\n');
    });
    expect(result).toMatchObject({ restored: ['a.txt', 'b/b.txt'], removed: ['new/deep/c.txt'] });
  });

  test('for awkward names', async () => {
    const repo = await project(Object.fromEntries(AWKWARD_NAMES.map((name) => [name, 'old'])));
    await expectUndone(repo, () => {
      for (const name of AWKWARD_NAMES) for (const suffix of ['', '2']) repo.write(name + suffix, 'new');
    });
  });

  test('for a clean file whose line endings differ from its blob, though no snapshot shows the edit', async () => {
    const repo = await project({ '.gitattributes': '* text=auto\n', 'a.txt': 'a\r\nb\n' }, { commit: false });
    age(repo, 'a.txt');
    repo.commitAll();
    const tree = await repo.snapshot();
    await expectUndone(repo, async () => {
      repo.write('a.txt', 'a\nb\n');
      expect(await repo.snapshot()).toBe(tree);
    });
  });

  test('under a filter that keeps the size, and attributes that change', async () => {
    const repo = await project({ '.gitattributes': '*.txt filter=upper\n', 'a.txt': 'MiXed\n' }, { commit: false });
    repo.git('config', 'filter.upper.clean', 'tr a-z A-Z');
    repo.git('config', 'filter.upper.smudge', 'tr A-Z a-z');
    age(repo, 'a.txt');
    repo.commitAll();
    await expectUndone(repo, () => {
      repo.write('.gitattributes', '* text eol=crlf\n');
      repo.write('.git/info/attributes', '* text eol=crlf\n');
      repo.write('a.txt', 'other\n');
    });
  });

  test('for a later point, which reads only what was written since the one before', async () => {
    const repo = await project({ '.gitattributes': '* text=auto\n', early: 'a\r\n', late: 'b\n', gone: 'c\r\n' });
    await repo.save();
    repo.write('late', 'b\r\n');
    repo.remove('gone');
    await repo.snapshot();
    await expectUndone(repo, () => {
      for (const name of ['early', 'late', 'gone']) repo.write(name, 'x\n');
    });
  });

  test('for permissions, even where git is told to ignore them', async () => {
    const repo = await project({ 'run.sh': 'x\n', key: 'secret\n' });
    repo.git('config', 'core.fileMode', 'false');
    fs.chmodSync(repo.at('run.sh'), 0o755);
    fs.chmodSync(repo.at('key'), 0o600);
    await expectUndone(repo, () => {
      fs.chmodSync(repo.at('run.sh'), 0o644);
      repo.remove('key');
    });
  });

  test('for files, links and folders that take the place of one another', async () => {
    const repo = await project({ '.gitignore': '*.log\n', file: 'f\n', 'folder/a': 'a\n', plain: 'p\n' });
    fs.symlinkSync('plain', repo.at('link'));
    await expectUndone(repo, () => {
      for (const name of ['file', 'folder', 'link', 'plain']) repo.remove(name);
      repo.write('file/deep/inner', 'i\n');
      repo.write('file/ignored.log', 'i\n');
      repo.write('folder', 'now a file\n');
      repo.write('link', 'now a file\n');
      fs.symlinkSync('nowhere', repo.at('plain'));
    });
  });

  test('when an ignored link to another folder has replaced a parent', async () => {
    const repo = await project({ 'src/a.txt': 'a\n' });
    const outside = folder();
    fs.writeFileSync(`${outside}/a.txt`, 'outside\n');
    await expectUndone(repo, () => {
      repo.remove('src');
      fs.symlinkSync(outside, repo.at('src'));
      repo.write('.gitignore', 'src\n');
    });
    expect(fs.readFileSync(`${outside}/a.txt`, 'utf8')).toBe('outside\n');
  });

  test('for new files that a new ignore rule hides', async () => {
    const repo = await project({ '.gitignore': '*.log\n' });
    const { removed } = await expectUndone(repo, () => {
      repo.write('.gitignore', '*.log\nhidden.txt\nbuild/\n');
      repo.write('app/.gitignore', 'out\n');
      for (const name of ['hidden.txt', 'build/deep/a.js', 'app/out']) repo.write(name, 'new\n');
    });
    expect(removed).toEqual(['app/.gitignore', 'app/out', 'build/deep/a.js', 'hidden.txt']);
  });

  test('for empty folders that are filled or removed, also those that an earlier step made', async () => {
    const repo = await project({ 'emptied/a': 'a\n' });
    await repo.save();
    repo.remove('emptied/a');
    for (const name of ['uploads', 'deep/er/still', 'gone']) fs.mkdirSync(repo.at(name), { recursive: true });
    repo.write('deep/file', 'x\n');
    const [before, point] = [repo.contents(), await repo.save()];
    repo.remove('gone');
    for (const name of ['emptied', 'uploads', 'uploads/new', 'deep/er/still']) repo.write(`${name}/x`, 'x\n');
    await repo.undo(point);
    expect(repo.contents()).toEqual(before);
  });

  test('for a large file', async () => {
    const repo = await project();
    const point = await repo.save();
    const bytes = Buffer.alloc(3 * 2 ** 20, 'large');
    repo.write('large', bytes);
    await repo.redo((await repo.undo(point)).point);
    expect(fs.readFileSync(repo.at('large')).equals(bytes)).toBe(true);
  });

  test('for a new file beside ignored ones', async () => {
    const repo = await project({ '.gitignore': '*.log\n' });
    for (const name of ['logs/a.log', 'deep/logs/b.log']) repo.write(name, 'log\n');
    await expectUndone(repo, () => {
      for (const name of ['logs/README.md', 'deep/logs/README.md', 'deep/README.md']) repo.write(name, 'new\n');
    });
  });
});

describe('undo never deletes', () => {
  test('what was ignored at the start, although it was exposed and committed since', async () => {
    const repo = await project({ '.gitignore': '.env\nnode_modules/\n*.log\n' });
    for (const name of ['.env', 'node_modules/a/b.js', 'logs/deep/a.log', 'notes/a.log', 'notes/mine.txt']) {
      repo.write(name, 'mine\n');
    }
    const before = repo.contents();
    const tree = await repo.snapshot();
    const origin = await repo.save();
    repo.write('.gitignore', '.ai-review\n');
    repo.commitAll();
    expect(await repo.undo(origin)).toMatchObject({ restored: ['.gitignore'], removed: [] });
    expect(repo.contents()).toEqual(before);
    repo.git('reset', '-q', 'HEAD~1');
    expect(await repo.changedSince(tree)).toEqual([]);
  });

  test('an ignored file that came after the start, but before the point to go back to', async () => {
    const repo = await project({ 'app/.gitignore': '.env\ncache/\n' });
    const origin = await repo.save();
    for (const name of ['app/.env', 'app/cache/a']) repo.write(name, 'mine\n');
    const target = await repo.save();
    repo.remove('app/.gitignore');
    repo.write('app/new.txt', 'new\n');
    expect(await repo.undo(target, { origin })).toMatchObject({
      restored: ['app/.gitignore'],
      removed: ['app/new.txt'],
    });
  });

  test('the files of a nested repository that lost its .git', async () => {
    const repo = await project();
    repo.git('clone', '-q', '.', 'cloned');
    repo.git('init', '-q', 'unborn');
    repo.write('unborn/mine.txt', 'mine\n');
    const origin = await repo.save();
    for (const name of ['cloned', 'unborn']) repo.remove(`${name}/.git`);
    expect((await repo.undo(origin)).removed).toEqual([]);
  });

  test('a new folder that ignores itself, or a new repository that a rule hides', async () => {
    const repo = await project();
    const origin = await repo.save();
    repo.write('.gitignore', 'vendor\n');
    repo.write('.venv/.gitignore', '*\n');
    repo.write('.venv/python', 'x\n');
    repo.git('clone', '-q', '.', 'vendor/cloned');
    expect((await repo.undo(origin)).removed).toEqual(['.gitignore']);
  });

  // Nothing is unreadable for root.
  test.skipIf(process.getuid() === 0)('what could not be read, and it needs no write access to .git', async () => {
    const repo = await project({ 'a.txt': 'a\n', 'tracked.key': 'old\n' });
    const closed = ['tracked.key', 'untracked.key', 'closed'];
    for (const name of ['tracked.key', 'untracked.key', 'closed/file']) repo.write(name, 'mine\n');
    for (const name of closed) fs.chmodSync(repo.at(name), 0);
    execFileSync('chmod', ['-R', 'a-w', repo.at('.git')]);
    onTestFinished(() => execFileSync('chmod', ['-R', 'u+rwX', repo.root]));
    const origin = await repo.save();
    expect((await describeSnapshotGaps(repo.workspace))[0]).toMatch(/: closed, tracked.key, untracked.key\.$/);
    for (const name of closed) fs.chmodSync(repo.at(name), 0o700);
    repo.write('a.txt', 'edited\n');
    expect(await repo.undo(origin)).toMatchObject({ restored: ['a.txt'], removed: [] });
  });

  test('the plan', async () => {
    const repo = await project({ 'plan.md': 'one\n', 'a.txt': 'a\n' });
    const origin = await repo.save();
    repo.write('plan.md', 'edited\n');
    expect(await repo.undo(origin)).toMatchObject({ restored: [], removed: [] });
  });

  test('a repository that is in the way: it refuses before it touches anything', async () => {
    const repo = await project({ 'a.txt': 'a\n', lib: 'a file\n' });
    const origin = await repo.save();
    repo.write('a.txt', 'edited\n');
    repo.remove('lib');
    repo.git('clone', '-q', '.', 'lib');
    const before = repo.contents();
    await expect(repo.undo(origin)).rejects.toThrow(/^lib\/\.git\/.* is in the way/);
    expect(repo.contents()).toEqual(before);
  });
});

describe('an interrupted undo', () => {
  async function edited() {
    const repo = await project({ a: 'a\n', 'b/c': 'c\n', d: 'd\n' });
    const before = repo.contents();
    const point = await repo.save();
    for (const name of ['b', 'd']) repo.remove(name);
    for (const name of ['a', 'b', 'd/e', 'f/g']) repo.write(name, 'edited\n');
    return { repo, point, before, after: repo.contents() };
  }

  test('has touched nothing until `onKept` is done', async () => {
    const { repo, point, after } = await edited();
    await expect(repo.undo(point, { onKept: () => Promise.reject(new Error('full')) })).rejects.toThrow('full');
    expect(repo.contents()).toEqual(after);
  });

  test.each([0, 1, 2])('is finished by a second call, and can be redone (stopped after %i files)', async (count) => {
    const { repo, point, before, after } = await edited();
    let redo;
    const onKept = async (discarding) => {
      redo = discarding.point;
      const rename = fs.renameSync;
      const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
        if (spy.mock.calls.length > count + 1) throw new Error('stopped');
        rename(from, to);
      });
    };
    await expect(repo.undo(point, { onKept })).rejects.toThrow('stopped');
    vi.restoreAllMocks();
    await repo.undo(point);
    expect(repo.contents()).toEqual(before);
    await repo.redo(redo);
    expect(repo.contents()).toEqual(after);
  });
});

test('a graft makes some edits part of the baseline', async () => {
  const repo = await project({ '.gitattributes': '* text=auto\n', mine: 'a\n', dropped: 'b\n', theirs: 'c\n' });
  const [onto, ontoPoint] = [await repo.snapshot(), await repo.save()];
  repo.write('mine', 'edited\r\n');
  repo.write('notes/new', 'new\n');
  repo.remove('dropped');
  const adopted = repo.contents();
  repo.write('theirs', 'edited\n');
  const [from, fromPoint] = [await repo.snapshot(), await repo.save()];
  const paths = ['mine', 'dropped', 'notes'];
  expect(await repo.changedSince(await graftTree(repo.workspace, { onto, from, paths }))).toEqual(['theirs']);
  repo.write('mine', 'overwritten\n');
  await repo.undo(await graftRestorePoint(repo.workspace, { onto: ontoPoint, from: fromPoint, paths }));
  expect(repo.contents()).toEqual(adopted);
});

test.each([
  ['cut off', (text) => text.slice(0, 20), 'CORRUPT_STATE'],
  ['edited', (text) => text.replace('"unsaved":[', '"unsaved":["a"'), 'CORRUPT_STATE'],
  ['newer', (text) => text.replace('"version":1', '"version":2'), 'NEWER_STATE'],
])('a restore point that is %s is refused', async (_name, damage, code) => {
  const repo = await project();
  const point = await repo.save();
  const file = `.ai-review/snapshots/points/${point}.json`;
  repo.write(file, damage(repo.read(file)));
  await expect(repo.undo(point)).rejects.toMatchObject({ code });
});
