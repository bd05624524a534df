import fs from 'node:fs';
import { expect, test } from 'vitest';
import { fingerprintUnseen } from '../../src/workspace/snapshots/unseen-files.js';
import { project } from './git/project.js';

test('planned files that no snapshot holds have a hash, which follows their bytes', async () => {
  const ignored = ['a.log', 'src/b.log', 'src/cache/c', 'data/deep/d'];
  const repo = await project({ '.gitignore': '*.log\ncache/\ndata/\n', 'src/a.js': 'a', 'README.md': 'r' });
  repo.git('clone', '-q', '.', 'vendor/lib');
  repo.git('update-index', '--assume-unchanged', 'README.md');
  for (const name of ignored) repo.write(name, 'good');
  fs.symlinkSync('a.log', repo.at('link'));
  await repo.snapshot();
  const unseen = async (...planned) => Object.keys(await fingerprintUnseen(repo.workspace, planned));
  expect(await unseen('./a.log', 'link', 'vendor/lib/README.md')).toEqual(['a.log', 'link', 'vendor/lib/README.md']);
  expect(await unseen('src/', 'data')).toEqual(['data/deep/d', 'src/b.log']);
  expect(await unseen('**/*.js', '*.log')).toEqual(['a.log', 'vendor/lib/src/a.js']);
  expect(await unseen('../x', '.git', '.ai-review', 'src/*.js')).toEqual([]);

  const hashOf = async (text) => {
    repo.write('a.log', text);
    return fingerprintUnseen(repo.workspace, ['a.log']);
  };
  expect(await hashOf('good')).toEqual(await hashOf('good'));
  expect(await hashOf('good')).not.toEqual(await hashOf('evil'));
  expect(await unseen('src/a.js', 'README.md', 'absent')).toEqual([]);
});
