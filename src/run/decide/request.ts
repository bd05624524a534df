import type { Risk } from '../../checks/guard/guard.js';
import type { Diagnostic } from '../../documents/diagnostic.js';
import type { ProtocolDocument } from '../../documents/schema.js';
import type { Amendment, Branch } from '../stored-values.js';

/** What a caller wants of the run. */
export type Request =
  | { type: 'status' }
  | { type: 'prepare-undo' }
  | LoadRequest
  | NextRequest
  | BuildReviewRequest
  | DriveRequest
  | PreviewRequest;

export interface LoadRequest {
  type: 'load';
  message: Message;
  /** Set when the plan's work is already done. Without `branch` it starts from HEAD. */
  finished?: { branch?: Branch | undefined };
  force?: boolean | undefined;
  answers?: string[] | undefined;
  /** Whether the commands among the architect's questions run. Until that is said, they wait. */
  runCommands?: boolean | undefined;
}

export interface NextRequest {
  type: 'next';
  /** Default: the current one. */
  step?: number | null;
  note?: ExecutorNote | undefined;
  retry?: boolean | undefined;
  skip?: boolean | undefined;
  adopt?: string[] | undefined;
  amendment?: Amendment | undefined;
  attended?: boolean | undefined;
}

export interface BuildReviewRequest {
  type: 'review';
  note?: string | undefined;
  recheck?: boolean | undefined;
  withPlan?: boolean | undefined;
  /** For finished work: go on after a failed step. */
  keepGoing?: boolean | undefined;
  strict?: boolean | undefined;
  /** Try the checks without the change. */
  prove?: boolean | undefined;
}

export interface DriveRequest {
  type: 'drive';
  decision?: string | undefined;
  /** Whether the plan's own code is written. */
  apply: boolean;
  /** How many executors may work at once. With none, a step that needs one ends the request. */
  workers: number;
  prove?: boolean | undefined;
}

/** What follows a dry run of the plan's own code. */
export interface PreviewRequest {
  type: 'preview';
  hasPlan: boolean;
  fits: boolean;
}

/** What the executor says, and which changes outside the step that accounts for. */
export interface ExecutorNote {
  text: string;
  explains: 'all' | string[];
  /** Whether it also says why none of the step's files changed. */
  excusesUnchanged: boolean;
}

/** A message from the architect, as it was read. */
export interface Message {
  /** Whether it waits for approval even without risks. */
  needsApproval?: boolean;
  text: string;
  /** `null` for text that is no protocol document. */
  kind: ProtocolDocument['kind'] | null;
  /** Absent when a diagnostic is an error. */
  document: ProtocolDocument | undefined;
  diagnostics: Diagnostic[];
  /** How many checks its text marks that could not be read. */
  unreadChecks: number;
  /** The same for two pastes of one message. */
  digest: string;
  /** Its file, when that is inside the repository. */
  file: string | null;
  /** Whether planrelay wrote it for the chat. It may quote a plan, which is not one to run. */
  isOwn: boolean;
  /** Whether a plan for another job has been asked for during the open run. */
  followsOtherRequest: boolean;
  /** What a person must approve before its plan may run, and before the config may start a run. */
  risks: Risk[];
  settingsRisks: Risk[];
}

export type { Risk };
