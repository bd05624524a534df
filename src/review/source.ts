import type { Verification } from '../documents/review-request/schema.js';
import type { RunState } from '../run/state.js';
import type { RunView } from '../run/view.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Observation } from './observations/wordings.js';
import type { OldTests } from './proof/proof.js';

/** What a review is built from. */
export interface ReviewSource {
  run: RunState;
  view: RunView;
  workspace: Workspace;
  /** The review is for a chat that has seen neither the plan nor any earlier round. */
  standsAlone: boolean;
  /** The checks' results, each with what came of trying it without the change. */
  verification: Verification[];
  /** How the tests that the work edited do on the new code, as they were before. */
  oldTests: OldTests[];
  /** What else those tries found. */
  proofNotes: Observation[];
}
