import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { readHead } from '../../../src/workspace/git/history/head.js';
import { findRepository, resolveTree, trackedPaths } from '../../../src/workspace/git/repository.js';
import { folder, repository } from '../../support/repository.js';

afterEach(() => vi.unstubAllEnvs());

test('the repository is found from a subfolder, also through a link', async () => {
  const repo = repository({ 'src/deep/a.txt': 'a\n' });
  const link = `${folder()}/link`;
  fs.symlinkSync(repo.at('src/deep'), link);
  expect(await findRepository(link)).toEqual({
    root: repo.root,
    gitDirectory: repo.at('.git'),
    commonDirectory: repo.at('.git'),
    indexFile: repo.at('.git/index'),
    objectDirectory: repo.at('.git/objects'),
    objectFormat: 'sha1',
  });
});

test('a plain folder, a missing one and .git itself are refused, in any language', async () => {
  vi.stubEnv('LANGUAGE', 'de');
  vi.stubEnv('LC_ALL', 'C.UTF-8');
  for (const cwd of [folder(), `${folder()}/missing`, repository().at('.git')]) {
    await expect(findRepository(cwd)).rejects.toMatchObject({ code: 'NOT_A_REPOSITORY' });
  }
});

test('a missing git is named', async () => {
  vi.stubEnv('PATH', folder());
  await expect(findRepository(folder())).rejects.toMatchObject({
    code: 'GIT_FAILED',
    message: expect.stringContaining('git could not be started'),
    hint: 'Install git and make sure that it is on PATH.',
  });
});

test('HEAD is read when unborn, among tags with confusing names, and detached', async () => {
  const repo = repository(undefined, { commit: false });
  const found = await findRepository(repo.root);
  expect(await readHead(found)).toEqual({ commit: null, branch: 'main', isMerging: false });
  expect(await resolveTree(found)).toBe('4b825dc642cb6eb9a060e54bf8d69288fbee4904');
  repo.commitAll();
  for (const tag of ['main', 'HEAD', 'CHERRY_PICK_HEAD']) repo.git('update-ref', `refs/tags/${tag}`, 'refs/heads/main');
  const commit = repo.git('rev-parse', 'refs/heads/main').trim();
  expect(await readHead(found)).toEqual({ commit, branch: 'main', isMerging: false });
  repo.git('checkout', '-q', '--detach');
  expect(await readHead(found)).toEqual({ commit, branch: null, isMerging: false });
});

test('a revision gives its tree, and anything else is a usage error', async () => {
  const repo = repository();
  const found = await findRepository(repo.root);
  expect(await resolveTree(found, ':/Save')).toBe(repo.git('rev-parse', 'HEAD^{tree}').trim());
  for (const revision of ['nope', 'HEAD~1', '--all', '', 'HEAD:README.md', 'f'.repeat(40), '^HEAD']) {
    await expect(resolveTree(found, revision), revision).rejects.toMatchObject({ code: 'USAGE' });
  }
});

test.each(['--index-version=2', '--index-version=4', '--split-index'])(
  'tracked paths are those of the folder alone, in any case, with %s',
  async (form) => {
    const repo = repository({ '.AI-a': 'x', '.AI-review/log': 'x', '.AI-reviewer': 'x' });
    repo.git('update-index', ...form.split('='));
    expect(await trackedPaths(await findRepository(repo.root), '.ai-review')).toEqual(['.AI-review/log']);
  },
);
