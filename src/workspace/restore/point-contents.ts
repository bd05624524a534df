import { type Content, modeOf } from '../gate/content.js';
import { within } from '../git/paths.js';
import { listTree, MODES } from '../snapshots/tree.js';
import type { Workspace } from '../workspace.js';
import type { RestorePoint } from './point-file.js';

/** Every file that a restore point can bring back, and the paths that it cannot. */
export type PointContents = { files: Map<string, Content>; unsaved: string[] };

export async function listContents(workspace: Workspace, point: RestorePoint): Promise<PointContents> {
  const files = new Map<string, Content>();
  const unsaved = [...point.unsaved];
  const isUnsaved = within(point.unsaved);
  const usualMode = point.usualAccess && modeOf(point.usualAccess);
  for (const [path, entry] of await listTree(workspace, point.tree)) {
    if (entry.mode === MODES.repository) unsaved.push(path);
    // What a tree holds for an unreadable file is out of date.
    else if (!isUnsaved(path)) files.set(path, entry.mode === usualMode ? { ...entry, ...point.usualAccess } : entry);
  }
  for (const { path, content } of point.files) {
    if (content) files.set(path, content);
    else files.delete(path);
  }
  return { files, unsaved };
}
