import fs from 'node:fs';
import { join } from 'node:path';
import { changedPaths } from '../snapshots/diff.js';
import { writeBlob } from '../snapshots/own-objects.js';
import { checkOut, compareTrees, listTree, MODES, type TreeEntry } from '../snapshots/tree.js';
import type { Workspace } from '../workspace.js';
import { type RestorePoint, readPoint, type SavedFile, writePoint } from './point-file.js';

/**
 * The point `onto`, for a `tree` that differs from its own in some files. A tree lacks what line-ending rules and
 * filters make of a file on disk, so that is taken from `now`, the point of the working folder. `unknown` names the
 * files whose bytes cannot be worked out.
 */
export async function movePoint(workspace: Workspace, ids: { onto: string; now: string; tree: string }) {
  const [onto, now] = [readPoint(workspace, ids.onto), readPoint(workspace, ids.now)];
  const moved = new Map((await compareTrees(workspace, onto.tree, ids.tree)).filter(([, { isFolder }]) => !isFolder));
  const editedSince = new Set(await changedPaths(workspace, ids.tree, now.tree));
  const files = [
    ...onto.files.filter(({ path }) => !moved.has(path)),
    ...now.files.filter(({ path }) => moved.has(path) && !editedSince.has(path)),
  ];
  const unknown: string[] = [];
  for (const path of await listConverted(workspace, now, (each) => moved.has(each) && editedSince.has(each))) {
    const file = await withLineEndsOnDisk(workspace, path, moved.get(path));
    if (file) files.push(file);
    else unknown.push(path);
  }
  return { point: writePoint(workspace, { ...onto, tree: ids.tree, files }), unknown };
}

/** The files whose bytes on disk are not those of their blob. */
async function listConverted(workspace: Workspace, now: RestorePoint, isWanted: (path: string) => boolean) {
  const saved = now.files.filter(({ path, content }) => content && isWanted(path));
  if (saved.length === 0) return [];
  const entries = await listTree(workspace, now.tree);
  return saved.filter(({ path, content }) => content?.id !== entries.get(path)?.id).map(({ path }) => path);
}

async function withLineEndsOnDisk(
  workspace: Workspace,
  path: string,
  entry?: TreeEntry,
): Promise<SavedFile | undefined> {
  if (!entry || entry.mode === MODES.absent) return { path, content: null };
  if (!fs.readFileSync(join(workspace.repository.root, path)).includes('\r\n')) return undefined;
  const blob = fs.readFileSync(join(await checkOut(workspace, [['file', entry]]), 'file'), 'latin1');
  const id = writeBlob(workspace, Buffer.from(blob.replace(/\r?\n/g, '\r\n'), 'latin1'));
  return { path, content: { mode: entry.mode, id } };
}
