import type { Verification } from '../documents/review-request/schema.js';
import type { RunState } from '../run/state.js';
import type { Workspace } from '../workspace/workspace.js';

/** What a review is built from. */
export interface ReviewSource {
  run: RunState;
  workspace: Workspace;
  /** The review is for a chat that has seen neither the plan nor any earlier round. */
  standsAlone: boolean;
  /** The checks' results, each with what came of trying it without the change. */
  verification: Verification[];
  /** What else those tries found, in sentences. */
  proofNotes: string[];
}
