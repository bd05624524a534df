import type { RunState } from '../../run/state.js';
import type { FolderState } from '../../run/stored-values.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Permission } from './scratch/permission.js';
import type { RunCheck } from './scratch/scratch-runner.js';

/** What the proof works from. */
export interface ProofSource {
  run: RunState;
  workspace: Workspace;
  /** The files under review. */
  now: FolderState;
  permission: Permission;
  budgetSeconds: number;
  signal: AbortSignal | undefined;
  runCheck: RunCheck;
  /** The whole output of a check of Final acceptance, by its position. */
  readOutput: (index: number) => Promise<string | undefined>;
}
