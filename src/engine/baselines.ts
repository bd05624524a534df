import type { Baseline } from '../run/events.js';
import { graftRestorePoint, graftTree } from '../workspace/restore/restore-point.js';
import type { Workspace } from '../workspace/workspace.js';

/** `onto`, with `paths` as they are in `from`. */
export async function graftBaseline(
  workspace: Workspace,
  { onto, from, paths }: { onto: Baseline; from: Baseline; paths: string[] },
): Promise<Baseline> {
  if (paths.length === 0) return onto;
  const grafted = new Set(paths);
  const fingerprints = (baseline: Baseline, isGrafted: boolean) =>
    Object.entries(baseline.unseen ?? {}).filter(([path]) => grafted.has(path) === isGrafted);
  return {
    tree: await graftTree(workspace, { onto: onto.tree, from: from.tree, paths }),
    point:
      onto.point && from.point && (await graftRestorePoint(workspace, { onto: onto.point, from: from.point, paths })),
    unseen: Object.fromEntries([...fingerprints(onto, false), ...fingerprints(from, true)]),
  };
}
