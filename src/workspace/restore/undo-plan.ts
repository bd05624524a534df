import { type Batch, listBatches } from '../gate/batches.js';
import { isSameContent } from '../gate/content.js';
import { within } from '../git/paths.js';
import { isWorkingPath } from '../git/stored-values.js';
import { ignoredAmong } from '../snapshots/ignore-rules.js';
import type { LatestSnapshot } from '../snapshots/latest-snapshot.js';
import type { Workspace } from '../workspace.js';
import { capturePoint } from './capture.js';
import { findNewFiles } from './new-files.js';
import { listContents, type PointContents } from './point-contents.js';
import type { RestorePoint } from './point-file.js';
import { type Contents, listChanges, type RestorePlan } from './restore-plan.js';

/** Works out what turns the files into `target`, or refuses when that would destroy what must stay. */
export async function planUndo(
  workspace: Workspace,
  latest: LatestSnapshot,
  points: Record<'target' | 'origin', RestorePoint>,
): Promise<RestorePlan> {
  // With no point to build on, every file is looked at.
  const now = await capturePoint(workspace, { ...latest, point: null });
  const [current, target, origin] = await Promise.all([
    listContents(workspace, now),
    listContents(workspace, points.target),
    listContents(workspace, points.origin),
  ]);
  const isExcluded = within(workspace.exclude);
  const wasUnsavedAtOrigin = within(origin.unsaved);
  const mustStay = (path: string) => isExcluded(path) || wasUnsavedAtOrigin(path) || !isWorkingPath(path);

  const writes = [...target.files].filter(
    ([path, content]) => !isExcluded(path) && !isSameContent(content, current.files.get(path)),
  );
  const written = writes.map(([path]) => path);
  const newFiles = await findNewFiles(workspace, { current, target, written, mustStay });
  const edits = listBatches(workspace, points.target.batchesBefore).filter(wasEdit);
  const wanted: Contents = new Map([
    ...newFiles.map(({ path }) => [path, null] as const),
    ...(await listUnseenOriginals(workspace, edits, target)),
    ...writes,
  ]);
  // Where letter case makes no difference, removing `A` would take the target's `a` with it.
  const removed = new Set([...wanted].flatMap(([path, content]) => (content ? [] : path.toLowerCase())));
  for (const [path, content] of target.files)
    if (removed.has(path.toLowerCase()) && !isExcluded(path)) wanted.set(path, content);
  const unsavedFolders = edits.flatMap(({ foldersBefore }) => foldersBefore).filter(within(target.unsaved));
  return {
    wanted: listChanges(workspace, wanted, mustStay),
    expected: new Map(),
    foldersToKeep: [...(points.target.emptyFolders ?? []), ...target.unsaved, ...unsavedFolders],
  };
}

function wasEdit({ purpose, state }: Batch): boolean {
  return purpose === 'edit' && state !== 'prepared';
}

/** No point holds an ignored file, but the gate knows what one was before the first edit that it made there. */
async function listUnseenOriginals(workspace: Workspace, edits: Batch[], target: PointContents): Promise<Contents> {
  const changes = edits.flatMap((batch) => batch.changes).filter(({ path }) => !target.files.has(path));
  const originals: Contents = new Map(changes.reverse().map(({ path, before }) => [path, before]));
  const wasUnsaved = within([...target.unsaved, ...workspace.exclude]);
  // A file that the target would have seen, but lacks, came later and must not come back.
  const later = [...originals.keys()].filter((path) => originals.get(path) && !wasUnsaved(path));
  const ignoredThen = new Set(await ignoredAmong(workspace, target.files, later));
  for (const path of later) if (!ignoredThen.has(path)) originals.delete(path);
  return originals;
}
