import { PlanrelayError } from '../../errors.js';
import { parentsOf, within } from '../../git/paths.js';
import { isWorkingPath } from '../../git/stored-values.js';
import { inspectFiles, listFolder, pathsOfKind, type WorkingFile } from '../../git/working-files.js';
import type { Workspace } from '../workspace.js';
import { findNewFiles } from './new-files.js';
import { type Content, isSameContent, listContents } from './point-contents.js';
import type { RestorePoint } from './point-file.js';

export type RestorePlan = {
  writes: [string, Content][];
  removals: string[];
  /** All that will be overwritten or removed. No snapshot may hold it: an ignored file can be in the way. */
  discarded: WorkingFile[];
};

type Points = Record<'current' | 'target' | 'origin', RestorePoint>;

/** Works out what turns `current` into `target`, or refuses when that would destroy what must stay. */
export async function planRestore(workspace: Workspace, points: Points, keep: string[]): Promise<RestorePlan> {
  const { root } = workspace.repository;
  const [current, target, origin] = await Promise.all([
    listContents(workspace, points.current),
    listContents(workspace, points.target),
    listContents(workspace, points.origin),
  ]);
  const isLeftAlone = within([...workspace.exclude, ...keep]);
  const wasUnsavedAtOrigin = within(origin.unsaved);
  const mustStay = (path: string) => isLeftAlone(path) || wasUnsavedAtOrigin(path) || !isWorkingPath(path);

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

  const surplus = await findNewFiles(workspace, { current, target, written, mustStay });
  const removed = [...surplus, ...obstacles];
  return {
    writes,
    removals: [...new Set(removed.map(({ path }) => path))].sort(),
    discarded: [...removed, ...overwritten],
  };
}

/** What stands where a file needs a folder above it, and all that is in a folder where a file belongs. */
function findObstacles(root: string, paths: string[]): WorkingFile[] {
  const parents = inspectFiles(root, new Set(paths.flatMap(parentsOf)));
  const contents = pathsOfKind(inspectFiles(root, paths), 'folder').flatMap((folder) => listFolder(root, folder));
  return [...parents.filter(({ kind }) => kind !== 'folder' && kind !== 'absent'), ...contents];
}

function inTheWay(path: string): PlanrelayError {
  const message = `${path} is in the way of a file to restore, and planrelay may not delete it. No file was changed.`;
  return new PlanrelayError('IO', message, { hint: 'Move it elsewhere, then run the command again.' });
}
