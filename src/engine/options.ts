import { PlanrelayError } from '../errors.js';
import type { Approval } from '../run/decide/decision.js';
import type { Risk } from '../run/decide/request.js';
import type { Executor } from './agents/executor.js';
import type { ProgressEvent } from './report/progress-events.js';

/** What every call on a run takes. */
export interface RunOptions {
  /** Any folder in the repository. Default: the current one. */
  cwd?: string | undefined;
  /** Show and edit only the files in this folder, given from the repository root, such as `packages/shop`. */
  onlyIn?: string | undefined;
  /** Stops the call, which ends the check in flight and rejects with the code `ABORTED`. */
  signal?: AbortSignal | undefined;
  onEvent?: ((event: ProgressEvent) => void) | undefined;
  /** How the commands in a report start. Default: `planrelay`. */
  invocation?: string | undefined;
  /** Whether the next action is worded as a command, the default, or as a call of one of the MCP server's tools. */
  means?: 'shell' | 'tools' | undefined;
}

/** What a call that takes a plan takes. `timeout` and `workdir` are fixed for the whole run. */
export interface PlanOptions extends RunOptions {
  /** The file that the text came from. It is kept out of the diff. */
  file?: string | undefined;
  /** Seconds that one check may take. Default: the config's, or 600. */
  timeout?: number | undefined;
  /** Where commands run and Files start, from `cwd`. Default: the repository root. */
  workdir?: string | undefined;
  /** Allows risky commands: `true`, or a function that asks a person. Without it nothing runs. */
  allowRisky?: boolean | ((risks: Risk[]) => Promise<boolean>) | undefined;
}

/** What a call that writes a review takes. */
export interface ProofOptions {
  /**
   * Whether to try the checks in a scratch copy. Unset, they are tried where they can be confined, but not by `runPlan`.
   * `true` also lets them run where they cannot.
   */
  prove?: boolean | undefined;
  /** Asks a person whether the commands may run in the copy with no confinement. The answer is kept for the project. */
  askUnconfined?: ((commands: string[]) => Promise<boolean>) | undefined;
}

/** What a call that hands out work packets takes. */
export interface AgentOptions {
  executor: Executor;
  /** Seconds that the executor may take for one packet. Default: the config's, or 900. */
  agentTimeout?: number | undefined;
}

/** All that the effects of a call may need of its options. */
export interface CallOptions extends PlanOptions, ProofOptions, Partial<AgentOptions> {
  /** Decides on every message that is about to run. `undefined` leaves its risks to `allowRisky`. */
  screen?: ((risks: Risk[]) => Promise<Approval | undefined>) | undefined;
  /** The caller is `apply`, so it will take the architect's reply too. */
  isApplying?: boolean | undefined;
}

export function requireExecutor({ executor }: CallOptions): Executor {
  if (typeof executor === 'function') return executor;
  throw new PlanrelayError('USAGE', `executor must be a function, got ${typeof executor}`, {
    hint: 'give an async function that does the work of one packet',
  });
}
