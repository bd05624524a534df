import type { CheckRecord, RunEvent } from '../../run/events.js';
import type { Halt } from '../../run/progress/halt.js';
import { haltIn } from '../../run/progress/phase.js';
import type { RunState } from '../../run/state.js';
import { maskerFor, maskHalt } from './mask.js';

/** What a long call is doing. Later versions may add types. `step` is `null` for Final acceptance. */
export type ProgressEvent =
  | { type: 'check-started'; step: number | null; command: string }
  | { type: 'check-output'; step: number | null; text: string }
  | { type: 'check-finished'; step: number | null; check: Omit<CheckRecord, 'output' | 'reason'> }
  | { type: 'proof-started'; step: number | null; command: string; variant: string }
  | { type: 'agent-started'; step: number | null; title: string }
  | { type: 'agent-finished'; step: number | null; durationMs: number }
  | { type: 'step-finished'; step: number | null; how: 'done' | 'skipped' }
  | { type: 'halted'; step: number | null; halt: Halt };

/** Output that waits to be masked. A check can print faster than that goes, and its log has all of it. */
const MAX_WAITING_CHARACTERS = 256 * 1024;

/** What a listener is told when `events` take the run from one state to another. */
export async function progressOf(
  root: string,
  { before, events, after }: { before: RunState | null; events: RunEvent[]; after: RunState | null },
): Promise<ProgressEvent[]> {
  const progress: ProgressEvent[] = events
    .filter((event) => event.type === 'step-closed')
    .map(({ step, how }) => ({ type: 'step-finished', step, how }));
  const halt = after && haltIn(after.round);
  // While checks or a step's command run they count as interrupted, in case this process is killed.
  if (!halt || halt.cause === 'interruptions' || halt.cause === 'command_interrupted') return progress;
  const earlier = before && haltIn(before.round);
  if (earlier?.step === halt.step && earlier.cause === halt.cause) return progress;
  return [...progress, { type: 'halted', step: halt.step, halt: await maskHalt(halt, maskerFor(root)) }];
}

/** Passes a check's output on in order, each piece once it is masked. Await `flush` before the check's result is told. */
export function relayOutput(mask: (text: string) => Promise<{ text: string }>, listen: (text: string) => void) {
  let queue = Promise.resolve();
  let waiting = 0;
  const onOutput = (text: string): void => {
    if (waiting > MAX_WAITING_CHARACTERS) return;
    waiting += text.length;
    queue = queue.then(async () => {
      listen((await mask(text)).text);
      waiting -= text.length;
    });
    // What the listener throws comes out of `flush`.
    queue.catch(() => {});
  };
  return { onOutput, flush: () => queue };
}
