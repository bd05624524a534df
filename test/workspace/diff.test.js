import fs from 'node:fs';
import { expect, test } from 'vitest';
import { resolveTree } from '../../src/workspace/git/repository.js';
import { changedPaths, writePatch } from '../../src/workspace/snapshots/diff.js';
import { AWKWARD_NAMES, lines, project } from './git/project.js';

test('a patch turns the old checkout into the new one, byte for byte', async () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  const files = { old: lines(20), gone: 'bye\n', run: 'x\n', crlf: 'a\r\n\r\nb\r\n', latin: latin('caf\xe9\n') };
  const [repo, other] = [await project(files), await project(files)];
  repo.git('config', 'diff.suppressBlankEmpty', 'true');
  const tree = await repo.snapshot();
  fs.renameSync(repo.at('old'), repo.at('moved'));
  repo.remove('gone');
  fs.chmodSync(repo.at('run'), 0o755);
  fs.symlinkSync('run', repo.at('link'));
  repo.write('crlf', 'a\r\n\r\nc');
  repo.write('latin', latin('th\xe9\n'));
  repo.write('empty', '');
  for (const name of AWKWARD_NAMES) repo.write(name, `${name}\n`);
  const { file, text, counts } = await repo.patchSince(tree);
  other.git('apply', file);
  expect(other.contents()).toEqual(repo.contents());
  expect(text).toContain('rename from old\nrename to moved\n');
  expect(text).toContain('+++ b/한글.txt\n');
  expect(counts.map(({ path }) => path)).toEqual(expect.arrayContaining(AWKWARD_NAMES));
});

test('lines are counted per file, and a binary file is named but not embedded', async () => {
  const repo = await project({ 'a.txt': 'a\nb\n', 'old.txt': lines(20) });
  const tree = await repo.snapshot();
  repo.write('a.txt', 'a\nc\nd\n');
  repo.write('logo.png', Buffer.from([0, 1, 2]));
  fs.renameSync(repo.at('old.txt'), repo.at('moved.txt'));
  const { counts, text } = await repo.patchSince(tree);
  expect(counts).toEqual([
    { path: 'a.txt', added: 2, removed: 1 },
    { path: 'logo.png', added: null, removed: null },
    { path: 'moved.txt', added: 0, removed: 0 },
  ]);
  expect(text).toContain('Binary files /dev/null and b/logo.png differ\n');
  expect(await repo.changedSince(tree)).toEqual(['a.txt', 'logo.png', 'moved.txt', 'old.txt']);
});

test('an attribute cannot pass text off as binary', async () => {
  const repo = await project();
  const tree = await repo.snapshot();
  repo.write('.gitattributes', '* -diff\n');
  repo.write('.git/info/attributes', '* -diff\n');
  repo.write('README.md', 'Edited.\n');
  expect((await repo.patchSince(tree)).text).toContain('+Edited.\n');
});

test('`only` takes paths literally, and an empty list gives an empty patch', async () => {
  const repo = await project();
  const tree = await repo.snapshot();
  for (const name of ['*.txt', 'a.txt', 'src/b.txt']) repo.write(name, 'x\n');
  const { counts } = await repo.patchSince(tree, ['*.txt', 'src']);
  expect(counts.map(({ path }) => path)).toEqual(['*.txt', 'src/b.txt']);
  expect(await repo.patchSince(tree, [])).toMatchObject({ text: '', counts: [] });
});

test('an excluded path is left out even when it was committed', async () => {
  const repo = await project();
  const head = await resolveTree(repo.workspace.repository);
  for (const name of ['plan.md', 'docs/plan.md', '.ai-review/log']) repo.write(name, `${name}\n`);
  repo.commitAll();
  expect(await repo.changedSince(head)).toEqual(['docs/plan.md']);
  expect((await repo.patchSince(head)).counts).toEqual([{ path: 'docs/plan.md', added: 1, removed: 0 }]);
});

test('a link in place of the patch is replaced, not written through', async () => {
  const repo = await project();
  const tree = await repo.snapshot();
  fs.symlinkSync('../README.md', repo.at('.ai-review/diff.patch'));
  await writePatch(repo.workspace, tree, tree, '.ai-review/diff.patch');
  expect([repo.read('README.md'), repo.read('.ai-review/diff.patch')]).toEqual(['A project.\n', '']);
});

test('a tree that is gone is an error, not an empty diff', async () => {
  const repo = await project();
  await expect(changedPaths(repo.workspace, 'f'.repeat(40), await repo.snapshot())).rejects.toMatchObject({
    code: 'GIT_FAILED',
  });
});
