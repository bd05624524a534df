import fs from 'node:fs';
import { join } from 'node:path';
import type { Delta } from '../../git/incoming.js';
import { tryGit } from '../../git/run-git.js';
import { inSnapshots, type Workspace } from '../workspace.js';
import { writeBlob } from './own-objects.js';
import { checkOut, compareTrees, MODES, type TreeEntry, withEntries } from './tree.js';

const TEXT_MODES: string[] = [MODES.file, MODES.executable];

/** Makes a change in `tree` as a three-way merge would. A file in which the two conflict stays as it is, and is named. */
export async function mergeInto(workspace: Workspace, tree: string, { from, to }: Delta) {
  const [theirs, bases, ours] = await Promise.all([
    listChangedFiles(workspace, from, to),
    listChangedFiles(workspace, to, from),
    listChangedFiles(workspace, from, tree),
  ]);
  const entries: [string, TreeEntry][] = [];
  const conflicts: string[] = [];
  for (const [path, their] of theirs) {
    const [our, base] = [ours.get(path), bases.get(path)];
    const isTheirs = !our || (our.id === their.id && our.mode === their.mode);
    const merged = isTheirs ? their : base && (await mergeFile(workspace, our, base, their));
    if (merged) entries.push([path, merged]);
    else conflicts.push(path);
  }
  return { tree: await withEntries(workspace, tree, entries), conflicts };
}

async function listChangedFiles(workspace: Workspace, from: string, to: string): Promise<Map<string, TreeEntry>> {
  return new Map((await compareTrees(workspace, from, to)).filter(([, { isFolder }]) => !isFolder));
}

async function mergeFile(workspace: Workspace, our: TreeEntry, base: TreeEntry, their: TreeEntry) {
  const versions = Object.entries({ our, base, their });
  if (!versions.every(([, { mode }]) => TEXT_MODES.includes(mode))) return undefined;
  const folder = await checkOut(workspace, versions);
  const { exitCode } = await tryGit({ ...inSnapshots(workspace), cwd: folder }, ['merge-file', 'our', 'base', 'their']);
  if (exitCode !== 0) return undefined;
  const mode = our.mode === base.mode ? their.mode : our.mode;
  return { mode, id: writeBlob(workspace, fs.readFileSync(join(folder, 'our'))) };
}
