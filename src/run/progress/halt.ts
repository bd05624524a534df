import type { Stage } from '../state.js';
import type { AgentHaltCause } from '../stored-values.js';

export const MAX_ATTEMPTS = 3;
const MAX_INTERRUPTIONS = 2;

/** Later versions may add causes. */
export type HaltCause = AgentHaltCause | 'failures' | 'interruptions' | 'command_failed' | 'command_interrupted';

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

export function haltOf({ step, halt, failures, unfinished, command }: Stage): Halt | null {
  if (command?.failure) return { step, cause: 'command_failed', message: `its command failed: ${command.text}` };
  if (command?.isStarted)
    return {
      step,
      cause: 'command_interrupted',
      message: `its command was started, and has not ended: ${command.text}`,
    };
  if (halt) return halt;
  if (failures >= MAX_ATTEMPTS) return { step, cause: 'failures', message: `its checks failed ${failures} times` };
  if (unfinished < MAX_INTERRUPTIONS) return null;
  return { step, cause: 'interruptions', message: `its checks were interrupted ${unfinished} times in a row` };
}

/** Such a halt ends only when the person says that the command may run again. */
export function isAboutCommand({ cause }: Halt): boolean {
  return cause === 'command_failed' || cause === 'command_interrupted';
}
