import { changedPaths } from '../git/diff.js';
import type { SnapshotStore } from '../git/snapshot.js';
import { ranOn } from './state/progress.js';
import type { Stage } from './state/state.js';

/** Whether a stage's checks last ran on what is there now. A message file that was saved since is no change. */
export async function isFresh(store: SnapshotStore, stage: Stage, tree: string): Promise<boolean> {
  if (stage.ran === null) return false;
  return ranOn(stage, tree) || (await changedPaths(store, stage.ran.after, tree)).length === 0;
}
