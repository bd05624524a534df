import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parsePatch, readPatch } from '../../../src/workspace/git/read-patch.js';
import { AWKWARD_NAMES, lines, project } from './project.js';

test('each kind of change is read from a real patch, with its true paths', async () => {
  const repo = await project({ moved: lines(9), script: 'run\n', gone: '', 'a.bin': '\0a', text: '-- a\nb' });
  const tree = await repo.snapshot();
  fs.renameSync(repo.at('moved'), repo.at('mo"ved'));
  fs.chmodSync(repo.at('script'), 0o755);
  repo.remove('gone');
  repo.write('a.bin', '\0b');
  repo.write('text', '++ a\r\nb');
  for (const name of AWKWARD_NAMES) repo.write(name, 'new\n');
  const files = await readPatch((await repo.patchSince(tree)).file);

  const created = files.filter(({ from }) => from === null);
  expect(created.map(({ to }) => to).sort()).toEqual(AWKWARD_NAMES.toSorted());
  const rows = [
    { mark: '-', text: '-- a', before: 1, after: 1 },
    { mark: '+', text: '++ a\r', before: 2, after: 1 },
    { mark: ' ', text: 'b', before: 2, after: 2 },
  ];
  expect(files.filter(({ from }) => from !== null)).toEqual([
    { from: 'a.bin', to: 'a.bin', isSame: false, hunks: [] },
    { from: 'gone', to: null, isSame: false, hunks: [] },
    { from: 'moved', to: 'mo"ved', isSame: true, hunks: [] },
    { from: 'script', to: 'script', isSame: false, hunks: [] },
    { from: 'text', to: 'text', isSame: false, hunks: [rows] },
  ]);
});

test('an empty patch has no files', () => expect(parsePatch('')).toEqual([]));
