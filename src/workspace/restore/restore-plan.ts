import { type Content, isSameContent, readContent } from '../gate/content.js';
import { inTheWay } from '../gate/gate.js';
import { inspectByExactName } from '../gate/letter-case.js';
import { parentsOf } from '../git/paths.js';
import { isWorkingPath } from '../git/stored-values.js';
import { inspectFiles, listFolder, pathsOfKind, type WorkingFile } from '../git/working-files.js';
import type { Workspace } from '../workspace.js';

/** What should be at each path. Null is no file. */
export type Contents = Map<string, Content | null>;

export type RestorePlan = {
  wanted: Contents;
  /** What planrelay itself left at these paths. Anything else there is new work. */
  expected: Contents;
  foldersToKeep: string[];
};

/** Drops what is so already, and adds the removal of all that is in the way. Refuses if some of that must stay. */
export function listChanges(workspace: Workspace, wanted: Contents, mustStay: (path: string) => boolean): Contents {
  const { root } = workspace.repository;
  const differs = (file: WorkingFile) => !isSameContent(readContent(workspace, file), wanted.get(file.path));
  const wishes = Array.from(wanted, ([path, content]) => ({ path, isWritten: content !== null }));
  const differing = inspectByExactName(root, wishes).filter(differs);
  const changes: Contents = new Map(differing.map(({ path }) => [path, wanted.get(path) ?? null]));
  const written = [...changes.keys()].filter((path) => changes.get(path));
  for (const { path } of findObstacles(root, written)) {
    if (!changes.has(path) && (mustStay(path) || !isWorkingPath(path))) throw inTheWay(path);
    changes.set(path, null);
  }
  return changes;
}

/** What stands where a file needs a folder above it, and all that is in a folder where a file belongs. */
function findObstacles(root: string, paths: string[]): WorkingFile[] {
  const parents = inspectFiles(root, new Set(paths.flatMap(parentsOf)));
  const contents = pathsOfKind(inspectFiles(root, paths), 'folder').flatMap((folder) => listFolder(root, folder));
  return [...parents.filter(({ kind }) => kind !== 'folder' && kind !== 'absent'), ...contents];
}
