import fs from 'node:fs';
import path from 'node:path';
import { findRepository } from '../../../src/workspace/git/repository.js';
import { bringBack, restore } from '../../../src/workspace/restore/restore.js';
import { saveRestorePoint } from '../../../src/workspace/restore/restore-point.js';
import { changedPaths, writePatch } from '../../../src/workspace/snapshots/diff.js';
import { takeSnapshot } from '../../../src/workspace/snapshots/snapshot.js';
import { folder, repository } from '../../support/repository.js';

export const AWKWARD_NAMES = [
  'a b.txt',
  '*.txt',
  '[id]/x.txt',
  '한글.txt',
  'a\nb',
  'a\tb',
  '-rf',
  ':(top)x',
  '"q\\',
  'cr\r',
];

/** A repository with its workspace. */
export const project = (files, options) => open(repository(files, options));

export async function open(repo, root = repo.root) {
  const workspace = {
    repository: await findRepository(root),
    directory: path.join(root, '.ai-review/snapshots'),
    exclude: ['.ai-review', 'plan.md'],
  };
  const snapshot = () => takeSnapshot(workspace);
  return {
    ...repo,
    workspace,
    snapshot,
    save: async () => saveRestorePoint(workspace, await snapshot()),
    undo: (target, options) => restore(workspace, { target, origin: target, ...options }),
    redo: (point) => bringBack(workspace, { point }),
    changedSince: async (tree) => changedPaths(workspace, tree, await snapshot()),
    remove: (name) => fs.rmSync(path.join(root, name), { recursive: true }),
    contents: () => contentsOf(root, ['.git', '.ai-review']),
    async patchSince(tree, only) {
      const file = path.join(folder(), 'diff.patch');
      const counts = await writePatch(workspace, tree, await snapshot(), file, { only });
      return { file, counts, text: fs.readFileSync(file, 'utf8') };
    },
  };
}

/** Every file, link and folder under `root`, with its bytes and permissions. */
export function contentsOf(root, skipped = []) {
  const entries = fs.readdirSync(root).filter((name) => !skipped.includes(name));
  return Object.fromEntries(
    entries.map((name) => {
      const file = path.join(root, name);
      const stats = fs.lstatSync(file);
      if (stats.isSymbolicLink()) return [name, `-> ${fs.readlinkSync(file)}`];
      if (stats.isDirectory()) return [name, contentsOf(file)];
      return [name, `${(stats.mode & 0o777).toString(8)} ${fs.readFileSync(file, 'latin1')}`];
    }),
  );
}

/** Makes files old enough for git to trust their times, and so to call them clean without reading them. */
export function age(repo, ...names) {
  for (const name of names) fs.utimesSync(repo.at(name), 1e9, 1e9);
}

export const lines = (count) => Array.from({ length: count }, (_, at) => `line ${at}\n`).join('');
