import type { RunState } from '../machine/state.js';
import type { Workspace } from '../workspace/workspace.js';

/** What a review is built from. */
export interface ReviewSource {
  run: RunState;
  workspace: Workspace;
  /** The review is for a chat that has seen neither the plan nor any earlier round. */
  standsAlone: boolean;
  /** What came of trying the checks without the change, in sentences. */
  findings?: string[] | undefined;
}
