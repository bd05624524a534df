import type { Stage } from '../state.js';
import type { AgentHaltCause } from '../stored-values.js';

export const MAX_ATTEMPTS = 3;
const MAX_INTERRUPTIONS = 2;

/** Later versions may add causes. */
export type HaltCause = AgentHaltCause | 'failures' | 'interruptions';

/** Why a step waits for a person. */
export interface Halt {
  /** `null` for Final acceptance. */
  step: number | null;
  cause: HaltCause;
  /** The same in words. */
  message: string;
  /** What an agent that is blocked or needs a decision asks. */
  question?: string;
  /** What the executor threw. Only the call in which it did has it. */
  error?: unknown;
}

export function haltOf({ step, halt, failures, unfinished }: Stage): Halt | null {
  if (halt) return halt;
  if (failures >= MAX_ATTEMPTS) return { step, cause: 'failures', message: `its checks failed ${failures} times` };
  if (unfinished < MAX_INTERRUPTIONS) return null;
  return { step, cause: 'interruptions', message: `its checks were interrupted ${unfinished} times in a row` };
}
