import fs from 'node:fs';
import { join } from 'node:path';
import { isSameContent } from '../gate/content.js';
import { cancelUnfinished, commitBatch, prepareBatch } from '../gate/gate.js';
import { checkOutContents } from '../gate/move-files.js';
import { parentsOf } from '../git/paths.js';
import { canHoldFile, inspectFiles, pathsOfKind } from '../git/working-files.js';
import { forgetLatest, type LatestSnapshot, readLatest, writeLatest } from '../snapshots/latest-snapshot.js';
import { updateSnapshot } from '../snapshots/snapshot.js';
import { type Workspace, withWorkspace } from '../workspace.js';
import { restoreFolderAccess } from './folder-access.js';
import { readPoint, writePoint } from './point-file.js';
import { planRedo } from './redo-plan.js';
import type { RestorePlan } from './restore-plan.js';
import { planUndo } from './undo-plan.js';

/** What a restore is about to discard: a point for `bringBack`, and the tree now. */
type Discarding = { point: string; from: string; holdsNewWork: boolean };

/** Awaited once all that will be discarded is kept, before any file is touched. */
type OnKept = (discarding: Discarding) => Promise<void>;

export type Restored = Discarding & { restored: string[]; removed: string[] };

/**
 * Brings the files back to the point `target`. What was ignored at `origin`, the first point of the run, is never
 * deleted. `missing` is what the point knew of but did not save, and is gone. If killed, call it again.
 */
export function restore(
  workspace: Workspace,
  { onKept, ...ids }: { target: string; origin: string; onKept?: OnKept },
): Promise<Restored & { missing: string[] }> {
  return withWorkspace(workspace, async () => {
    const { root } = workspace.repository;
    const [target, origin] = [readPoint(workspace, ids.target), readPoint(workspace, ids.origin)];
    const latest = await updateSnapshot(workspace);
    const plan = await planUndo(workspace, latest, { target, origin });
    const above = [...plan.wanted].flatMap(([path, content]) => (content ? parentsOf(path) : []));
    const toMake = inspectFiles(root, new Set(above)).flatMap(({ kind, path }) => (kind === 'folder' ? [] : path));
    const result = await carryOut(workspace, plan, { ...latest, watchedTree: target.tree }, onKept);
    if (target.folders) restoreFolderAccess(root, toMake, target.folders);
    makeFolders(root, target.emptyFolders ?? []);
    // Only the user's index still knows that such a file is left out by a sparse checkout, and was not deleted.
    const leftOut = new Set(target.files.flatMap(({ path, content }) => (content ? [] : path)));
    if (result.removed.some((path) => leftOut.has(path))) forgetLatest(workspace);
    return { ...result, missing: pathsOfKind(inspectFiles(root, target.unsaved), 'absent') };
  });
}

/** Brings back what a restore discarded, and touches no other file. `to` is the tree that it restored. */
export function bringBack(
  workspace: Workspace,
  { point, to, toMerge = [], onKept }: { point: string; to: string; toMerge?: string[]; onKept?: OnKept },
): Promise<Restored> {
  return withWorkspace(workspace, async () => {
    const discarded = readPoint(workspace, point);
    const latest = await updateSnapshot(workspace);
    const plan = await planRedo(workspace, { discarded, to, now: latest.tree }, toMerge);
    return carryOut(workspace, plan, { ...latest, watchedTree: discarded.tree }, onKept);
  });
}

async function carryOut(
  workspace: Workspace,
  { wanted, expected, foldersToKeep }: RestorePlan,
  latest: LatestSnapshot,
  onKept: OnKept | undefined,
): Promise<Restored> {
  // A full disk or a lost object stops a restore here, before it touches anything.
  const pendingFolder = await checkOutContents(workspace, [...wanted.values()]);
  const batch = await prepareBatch(workspace, {
    purpose: 'restore',
    paths: [...wanted.keys()],
    pendingFolder,
    foldersToKeep,
  });
  const discarding = {
    point: writePoint(workspace, { tree: latest.tree, files: [], unsaved: [], discardedBy: batch.number }),
    from: latest.tree,
    holdsNewWork: batch.changes.some(({ path, before }) => !isSameContent(before, expected.get(path))),
  };
  await onKept?.(discarding);

  const restored = batch.changes.flatMap(({ path, after }) => (after ? path : [])).sort();
  const removed = batch.changes.flatMap(({ path, after }) => (after ? [] : path)).sort();
  cancelUnfinished(workspace, batch);
  await commitBatch(workspace, batch);
  // The next snapshot looks for the restored files, and reconsiders the ignored ones as if the index had changed.
  const caseRenames = readLatest(workspace)?.caseRenames;
  writeLatest(workspace, {
    ...latest,
    caseRenames,
    point: null,
    vanished: [...latest.vanished, ...restored],
    usersIndex: '',
  });
  return { ...discarding, restored, removed };
}

function makeFolders(root: string, folders: string[]): void {
  for (const folder of pathsOfKind(inspectFiles(root, folders), 'absent')) {
    if (canHoldFile(root, folder)) fs.mkdirSync(join(root, folder), { recursive: true });
  }
}
