import fs from 'node:fs';
import { join } from 'node:path';
import type { Delta } from '../git/history/commit-range.js';
import { listGit, tryGit } from '../git/run-git.js';
import { inSnapshots, type Workspace } from '../workspace.js';
import { changedPaths } from './diff.js';
import { writeBlob } from './own-objects.js';
import { checkOut, compareTrees, graftTree, MODES, type TreeEntry, withEntries } from './tree.js';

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
  // Our edits follow a file that they have renamed.
  const isDeleted = (path: string) => theirs.get(path)?.mode === MODES.absent;
  const renames = conflicts.some(isDeleted) ? await listRenames(workspace, { from, to }) : new Map<string, string>();
  const left: string[] = [];
  for (const path of conflicts) {
    const name = renames.get(path) ?? path;
    const [our, base, their] = [ours.get(path), bases.get(path), theirs.get(name)];
    const isFree = name !== path && !ours.has(name);
    const merged = isFree && our && base && their && (await mergeFile(workspace, our, base, their));
    if (merged) entries.push([name, merged], [path, { ...merged, mode: MODES.absent }]);
    else left.push(...new Set([path, name]));
  }
  return { tree: await withEntries(workspace, tree, entries), conflicts: left };
}

/** The part of a change that `tree` holds already, file by file, if need be only among `paths`. */
export async function findHeldPart(workspace: Workspace, tree: string, delta: Delta, paths?: string[]): Promise<Delta> {
  const { from } = delta;
  const to = paths ? await graftTree(workspace, { onto: from, from: delta.to, paths }) : delta.to;
  const merged = await mergeInto(workspace, tree, { from, to });
  const lacking = [...merged.conflicts, ...(await changedPaths(workspace, tree, merged.tree))];
  return { from, to: await graftTree(workspace, { onto: to, from, paths: lacking }) };
}

/** The new name for each old one. */
async function listRenames(workspace: Workspace, { from, to }: Delta): Promise<Map<string, string>> {
  const args = ['diff-tree', '-r', '-z', '--find-renames', '--diff-filter=R', '--name-status', from, to, '--'];
  const fields = await listGit(inSnapshots(workspace), args);
  return new Map(fields.flatMap((old, at) => (at % 3 === 1 ? [[old, fields[at + 1] ?? old] as const] : [])));
}

async function listChangedFiles(workspace: Workspace, from: string, to: string): Promise<Map<string, TreeEntry>> {
  return new Map((await compareTrees(workspace, from, to)).filter(([, { isFolder }]) => !isFolder));
}

/** Gives nothing for a conflict, or for what is no text file. */
export async function mergeFile(workspace: Workspace, our: TreeEntry, base: TreeEntry, their: TreeEntry) {
  const versions = Object.entries({ our, base, their });
  if (!versions.every(([, { mode }]) => TEXT_MODES.includes(mode))) return undefined;
  const folder = await checkOut(workspace, versions);
  const { exitCode } = await tryGit({ ...inSnapshots(workspace), cwd: folder }, ['merge-file', 'our', 'base', 'their']);
  if (exitCode !== 0) return undefined;
  const mode = our.mode === base.mode ? their.mode : our.mode;
  return { mode, id: writeBlob(workspace, fs.readFileSync(join(folder, 'our'))) };
}
