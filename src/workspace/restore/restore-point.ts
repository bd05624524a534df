import { within } from '../../git/paths.js';
import { readLatest, writeLatest } from '../snapshots/latest-snapshot.js';
import { updateSnapshot } from '../snapshots/snapshot.js';
import { graftTree } from '../snapshots/tree.js';
import { type Workspace, withWorkspace } from '../workspace.js';
import { captureFiles, capturePoint } from './capture.js';
import { readPoint, writePoint } from './point-file.js';
import { replaceFiles, stageFiles } from './restore-files.js';
import { planRestore } from './restore-plan.js';

export { graftTree };

type RestoreOptions = {
  target: string;
  /** The first point of the run. What was ignored then is never deleted. */
  origin: string;
  /** Files and folders to leave alone. */
  keep?: string[];
  /** Awaited once the `redo` point is on disk, before any file is touched. */
  onSaved?: (redo: string) => Promise<void>;
};

/**
 * Saves what it takes to bring the working directory back byte for byte, and returns the point's id. `tree` is the
 * snapshot just taken; from now on, its files stay in the snapshots even if they become ignored.
 */
export function saveRestorePoint(workspace: Workspace, tree: string): Promise<string> {
  return withWorkspace(workspace, async () => {
    const known = readLatest(workspace);
    const latest = known?.tree === tree ? known : await updateSnapshot(workspace);
    const point = writePoint(workspace, await capturePoint(workspace, latest));
    writeLatest(workspace, { ...latest, watchedTree: latest.tree, point, updated: [] });
    return point;
  });
}

/** Brings the files back to `target`. Restoring `redo` returns all that this discards. If killed, call it again. */
export function restore(
  workspace: Workspace,
  { keep = [], onSaved, ...ids }: RestoreOptions,
): Promise<{ restored: string[]; removed: string[]; redo: string }> {
  return withWorkspace(workspace, async () => {
    const target = readPoint(workspace, ids.target);
    const origin = readPoint(workspace, ids.origin);
    // With no point to build on, every file is looked at.
    const latest = { ...(await updateSnapshot(workspace)), point: null };
    const current = await capturePoint(workspace, latest);
    const plan = await planRestore(workspace, { current, target, origin }, keep);
    const stage = await stageFiles(workspace, plan);
    const discarded = await captureFiles(workspace, plan.discarded);
    const redo = writePoint(workspace, { ...current, files: [...current.files, ...discarded] });
    await onSaved?.(redo);

    replaceFiles(workspace.repository.root, plan, stage);
    const restored = plan.writes.map(([path]) => path).sort();
    // The next snapshot looks for the restored files, and reconsiders the ignored ones as if the index had changed.
    const vanished = [...latest.vanished, ...restored];
    writeLatest(workspace, { ...latest, watchedTree: target.tree, vanished, usersIndex: '' });
    return { restored, removed: plan.removals, redo };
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
      tree: await graftTree(workspace, { onto: onto.tree, from: from.tree, paths }),
      files: [
        ...onto.files.filter(({ path }) => !isGrafted(path)),
        ...from.files.filter(({ path }) => isGrafted(path)),
      ],
      unsaved: [...new Set([...onto.unsaved, ...from.unsaved.filter(isGrafted)])],
    });
  });
}
