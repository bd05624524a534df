import type { WorkPacket } from '../../documents/work-packet/schema.js';
import type { WorkResult } from '../../documents/work-result/schema.js';

export interface ExecutorContext {
  /** The packet, rendered as a prompt. */
  markdown: string;
  /** The folder that the packet's paths and commands start from. */
  cwd: string;
  /** Fires when the time budget is spent or the caller stops the run. */
  signal: AbortSignal;
  /** Where the executor may keep its own output. */
  logFile: string;
  /** Tells the person something, as a notice in the report. */
  notify?: (text: string) => void;
}

/** A result, of which any part may be left out, or text that holds one. `tokens` is what the work cost. */
export type ExecutorAnswer = (Partial<WorkResult> & { tokens?: number }) | string | undefined;

/** Does the work of one packet. It may answer with a result, or with text that holds one. To throw halts the run. */
export type Executor = (packet: WorkPacket, context: ExecutorContext) => Promise<ExecutorAnswer> | Promise<void>;
