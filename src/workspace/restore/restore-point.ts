import { countBatches } from '../gate/batches.js';
import { within } from '../git/paths.js';
import { readLatest, writeLatest } from '../snapshots/latest-snapshot.js';
import { updateSnapshot } from '../snapshots/snapshot.js';
import { graftTree } from '../snapshots/tree.js';
import { type Workspace, withWorkspace } from '../workspace.js';
import { capturePoint } from './capture.js';
import { listEmptyFolders } from './empty-folders.js';
import { readPoint, writePoint } from './point-file.js';

export { graftTree };

/**
 * Saves what it takes to bring the working directory back byte for byte, and returns the point's id. `tree` is the
 * snapshot just taken; from now on, its files stay in the snapshots even if they become ignored.
 */
export function saveRestorePoint(workspace: Workspace, tree: string): Promise<string> {
  return withWorkspace(workspace, async () => {
    const known = readLatest(workspace);
    const latest = known?.tree === tree ? known : await updateSnapshot(workspace);
    const captured = await capturePoint(workspace, latest);
    const emptyFolders = listEmptyFolders(workspace.repository.root, latest.bareFolders);
    const point = writePoint(workspace, { ...captured, emptyFolders, batchesBefore: countBatches(workspace) });
    writeLatest(workspace, { ...latest, watchedTree: latest.tree, point, updated: [], added: [] });
    return point;
  });
}

/** `onto`, with `paths` (files or folders) as they are in `from`. Those that `from` lacks are removed. */
export function graftRestorePoint(
  workspace: Workspace,
  { paths, ...ids }: { onto: string; from: string; paths: string[] },
): Promise<string> {
  return withWorkspace(workspace, async () => {
    const onto = readPoint(workspace, ids.onto);
    const from = readPoint(workspace, ids.from);
    const isGrafted = within(paths);
    return writePoint(workspace, {
      ...onto,
      tree: await graftTree(workspace, { onto: onto.tree, from: from.tree, paths }),
      files: [
        ...onto.files.filter(({ path }) => !isGrafted(path)),
        ...from.files.filter(({ path }) => isGrafted(path)),
      ],
      unsaved: [...new Set([...onto.unsaved, ...from.unsaved.filter(isGrafted)])],
    });
  });
}
