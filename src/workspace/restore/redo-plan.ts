import { type Batch, readBatch } from '../gate/batches.js';
import { keepBytes } from '../gate/content.js';
import type { Replaced } from '../gate/rescue.js';
import { within } from '../git/paths.js';
import { inspectFiles } from '../git/working-files.js';
import { changedPaths } from '../snapshots/diff.js';
import { mergeFile } from '../snapshots/merge-tree.js';
import { listTree } from '../snapshots/tree.js';
import { type Workspace, withWorkspace } from '../workspace.js';
import { listContents } from './point-contents.js';
import { type RestorePoint, readPoint } from './point-file.js';
import { type Contents, listChanges, type RestorePlan } from './restore-plan.js';

type Undone = { discarded: RestorePoint; to: string; now: string };

/** Works out the reverse of an earlier restore. What has changed since in the files `toMerge` stays, unless it conflicts. */
export async function planRedo(workspace: Workspace, undone: Undone, toMerge: string[]): Promise<RestorePlan> {
  const { discardedBy } = undone.discarded;
  const { changes, foldersBefore } = discardedBy
    ? readBatch(workspace, discardedBy)
    : await inferBatch(workspace, undone);
  const wanted: Contents = new Map(changes.map(({ path, before }) => [path, before]));
  const expected: Contents = new Map(changes.map(({ path, after }) => [path, after]));
  const shared = toMerge.filter((path) => wanted.has(path));
  for (const [path, current] of await keepBytes(workspace, inspectFiles(workspace.repository.root, shared))) {
    const [work, base] = [wanted.get(path), expected.get(path)];
    if (!work || !base || current.id === base.id) continue;
    const merged = await mergeFile(workspace, work, base, current);
    if (!merged) continue;
    wanted.set(path, { ...work, ...merged });
    expected.set(path, current);
  }
  return { wanted: listChanges(workspace, wanted, within(workspace.exclude)), expected, foldersToKeep: foldersBefore };
}

/** The files that undos discarded without a batch to record it. */
export function listUnrecordedDiscards(
  workspace: Workspace,
  undos: { point: string; to: string }[],
): Promise<Replaced[]> {
  return withWorkspace(workspace, async () => {
    const replaced: Replaced[] = [];
    for (const [at, { point, to }] of undos.entries()) {
      const discarded = readPoint(workspace, point);
      if (discarded.discardedBy) continue;
      for (const { path, before } of (await inferBatch(workspace, { discarded, to, now: to })).changes) {
        if (before) replaced.push({ group: `undone-${at + 1}`, path, content: before });
      }
    }
    return replaced;
  });
}

/** Version 0.1.0 recorded no batches, only a point with the whole working directory as it was before the undo. */
async function inferBatch(
  workspace: Workspace,
  { discarded, to, now }: Undone,
): Promise<Pick<Batch, 'changes' | 'foldersBefore'>> {
  const [undone, newer, before, after] = await Promise.all([
    changedPaths(workspace, discarded.tree, to),
    changedPaths(workspace, to, now).then((paths) => new Set(paths)),
    listContents(workspace, discarded),
    listTree(workspace, to),
  ]);
  const beyondTrees = discarded.files.map(({ path }) => path).filter((path) => !newer.has(path));
  const isUnsaved = within(before.unsaved);
  const paths = [...new Set([...undone, ...beyondTrees])].filter((path) => before.files.has(path) || !isUnsaved(path));
  const changes = paths.map((path) => ({
    path,
    before: before.files.get(path) ?? null,
    after: after.get(path) ?? null,
  }));
  return { changes, foldersBefore: [] };
}
