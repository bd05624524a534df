import fs from 'node:fs';
import { join } from 'node:path';
import { PlanrelayError } from '../errors.js';
import { type Content, isSameContent } from './capture.js';
import { parentsOf, within } from './paths.js';
import type { RestorePoint } from './point-file.js';
import type { SnapshotStore } from './store.js';
import { isWorkingPath } from './stored-values.js';
import { listTree, MODES } from './tree.js';
import { inspectFiles, pathsOfKind, type WorkingFile } from './working-files.js';

export type RestorePlan = {
  writes: [string, Content][];
  removals: string[];
  /** What will be overwritten or removed although no snapshot holds it, such as an ignored file in the way. */
  unrecorded: WorkingFile[];
};

type Points = Record<'current' | 'target' | 'origin', RestorePoint>;

/** Works out what turns `current` into `target`, or refuses when that would destroy what must stay. */
export async function planRestore(store: SnapshotStore, points: Points, keep: string[]): Promise<RestorePlan> {
  const { root } = store.repository;
  const [current, target, origin] = await Promise.all([
    listContents(store, points.current),
    listContents(store, points.target),
    listContents(store, points.origin),
  ]);
  const isLeftAlone = within([...store.exclude, ...keep]);
  const wasUnsaved = within([...origin.unsaved, ...target.unsaved]);
  const mustStay = (path: string) => isLeftAlone(path) || wasUnsaved(path) || !isWorkingPath(path);

  const writes = [...target.files].filter(
    ([path, content]) => !isLeftAlone(path) && !isSameContent(content, current.files.get(path)),
  );
  const written = writes.map(([path]) => path);
  const obstacles = findObstacles(root, written);
  const overwritten = inspectFiles(root, written).filter(({ kind }) => kind !== 'absent' && kind !== 'folder');
  const blocker =
    obstacles.find(({ path }) => mustStay(path)) ??
    [...obstacles, ...overwritten].find(({ kind }) => kind === 'unreadable' || kind === 'special');
  if (blocker) throw inTheWay(blocker.path);

  const surplus = [...current.files.keys()].filter((path) => !target.files.has(path) && !mustStay(path));
  const removable = pathsOfKind(inspectFiles(root, surplus), 'file', 'link');
  return {
    writes,
    removals: [...new Set([...removable, ...obstacles.map(({ path }) => path)])].sort(),
    unrecorded: [...obstacles, ...overwritten].filter(({ path }) => !current.files.has(path)),
  };
}

/** The files of a point as they were on disk, and the paths that it cannot bring back. */
async function listContents(store: SnapshotStore, point: RestorePoint) {
  const files = new Map<string, Content>();
  const unsaved = [...point.unsaved];
  for (const [path, entry] of await listTree(store, point.tree)) {
    if (entry.mode === MODES.repository) unsaved.push(path);
    else files.set(path, entry);
  }
  // What a tree holds for an unreadable file is out of date.
  const isUnsaved = within(point.unsaved);
  for (const path of files.keys()) if (isUnsaved(path)) files.delete(path);
  for (const { path, content } of point.files) {
    if (content) files.set(path, content);
    else files.delete(path);
  }
  return { files, unsaved };
}

/** What stands where a file needs a folder above it, and all that is in a folder where a file belongs. */
function findObstacles(root: string, paths: string[]): WorkingFile[] {
  const parents = inspectFiles(root, new Set(paths.flatMap(parentsOf)));
  const contents = pathsOfKind(inspectFiles(root, paths), 'folder').flatMap((folder) => listFolder(root, folder));
  return [...parents.filter(({ kind }) => kind !== 'folder' && kind !== 'absent'), ...contents];
}

function listFolder(root: string, folder: string): WorkingFile[] {
  const paths = fs.readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
  return inspectFiles(root, paths).flatMap((file) => (file.kind === 'folder' ? listFolder(root, file.path) : [file]));
}

function inTheWay(path: string): PlanrelayError {
  const message = `${path} is in the way of a file to restore, and planrelay may not delete it. No file was changed.`;
  return new PlanrelayError('IO', message, { hint: 'Move it elsewhere, then run the command again.' });
}
