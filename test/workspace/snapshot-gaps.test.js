import fs from 'node:fs';
import { expect, test } from 'vitest';
import { describeSnapshotGaps } from '../../src/workspace/snapshots/gaps.js';
import { repository } from '../support/repository.js';
import { project } from './git/project.js';

async function gaps(repo, from) {
  await repo.snapshot();
  return describeSnapshotGaps(repo.workspace, from);
}

test('an ordinary repository has none', async () => {
  expect(await gaps(await project())).toEqual([]);
});

test('submodules and nested repositories are named, and a moved submodule is a change', async () => {
  const repo = await project();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', repository().root, 'sub');
  repo.commitAll();
  repo.git('init', '-q', 'unborn');
  const tree = await repo.snapshot();
  repo.write('sub/README.md', 'edited\n');
  expect(await repo.changedSince(tree)).toEqual([]);
  expect(await gaps(repo)).toEqual(['The diff shows no edits inside submodules and nested repositories: sub, unborn.']);
  repo.git('-C', 'sub', '-c', 'user.name=T', '-c', 'user.email=t@example.invalid', 'commit', '-qam', 'Move');
  expect(await repo.changedSince(tree)).toEqual(['sub']);
});

test('a merge in progress is named, and its conflict is in the snapshot', async () => {
  const repo = await project();
  const tree = await repo.snapshot();
  repo.remove('.ai-review/snapshots/latest.json');
  for (const [branch, text] of Object.entries({ theirs: 'Theirs.\n', ours: 'Ours.\n' })) {
    repo.git('checkout', '-qb', branch, 'main');
    repo.write('README.md', text);
    repo.git('commit', '-qam', branch);
  }
  expect(() => repo.git('merge', 'theirs')).toThrow();
  expect((await repo.patchSince(tree)).text).toContain('+<<<<<<< HEAD\n');
  expect(await gaps(repo)).toEqual(['A git merge is in progress: the diff may hold its changes and conflict markers.']);
});

test('marked, huge and unnameable files are named', async () => {
  const repo = await project();
  repo.git('update-index', '--assume-unchanged', 'README.md');
  repo.write('disk.img', '');
  fs.truncateSync(repo.at('disk.img'), 2 ** 31);
  fs.writeFileSync(Buffer.from(repo.at('caf\xe9'), 'latin1'), 'x');
  expect(await gaps(repo)).toEqual([
    'The diff shows no changes to what could not be read (no permission, or a name that is not UTF-8): caf\ufffd.',
    'The diff leaves out untracked files over 256 MB: disk.img.',
    'The diff shows edits to files marked assume-unchanged or skip-worktree, but a commit would leave them out: README.md.',
  ]);
});

test('files that a new ignore rule hides are named, ten at most', async () => {
  const repo = await project({ '.gitignore': '*.log\n' });
  const tree = await repo.snapshot();
  repo.write('.gitignore', '*.log\n*.js\nbuild/\n');
  for (const name of ['a.log', ':a.js', 'build/out', ...[...'cdefghijkl'].map((name) => `${name}.js`)]) {
    repo.write(name, 'x');
  }
  expect(await gaps(repo, tree)).toEqual([
    'The diff leaves out files that are hidden by a new .gitignore rule: ' +
      ':a.js, build, c.js, d.js, e.js, f.js, g.js, h.js, i.js, j.js and 2 more.',
  ]);
});
