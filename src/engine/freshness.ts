import { ranOn } from '../machine/progress.js';
import type { Stage } from '../machine/state.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import type { Workspace } from '../workspace/workspace.js';

/** Whether a stage's checks last ran on what is there now. A message file that was saved since is no change. */
export async function isFresh(store: Workspace, stage: Stage, tree: string): Promise<boolean> {
  if (stage.ran === null) return false;
  return ranOn(stage, tree) || (await changedPaths(store, stage.ran.after, tree)).length === 0;
}
