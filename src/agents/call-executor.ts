import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { renderWorkPacket } from '../documents/work-packet/render.js';
import type { WorkPacket } from '../documents/work-packet/schema.js';
import { parseWorkResult } from '../documents/work-result/parse.js';
import { type WorkResult, workResultSchema } from '../documents/work-result/schema.js';
import { messageOf, PlanrelayError } from '../errors.js';
import { printable } from '../text/printable.js';
import type { Executor, ExecutorContext } from './executor.js';

/** How long an executor gets to end its processes after its signal fires. */
const GRACE_MS = 5_000;

/** An executor's answer, which may hold no result, or why it gave none. */
type Answer = { result: WorkResult | null } | { breakdown: string };

/** Hands over one packet, and waits no longer than its time budget, even for an executor that ignores its signal. */
export async function callExecutor(
  executor: Executor,
  packet: WorkPacket,
  context: Omit<ExecutorContext, 'markdown' | 'signal'> & { signal: AbortSignal | undefined },
): Promise<Answer> {
  const stop = new AbortController();
  const settled = new AbortController();
  const watchdog = async (): Promise<undefined> => {
    const signal = AbortSignal.any([settled.signal, ...(context.signal ? [context.signal] : [])]);
    await sleep(packet.timeBudgetSeconds * 1000, undefined, { signal }).catch(() => {});
    if (settled.signal.aborted) return;
    stop.abort();
    await sleep(GRACE_MS, undefined, { signal: settled.signal }).catch(() => {});
  };
  const markdown = printable(renderWorkPacket(packet));
  let answer: Answer;
  try {
    answer = {
      result: resultOf(
        await Promise.race([executor(packet, { ...context, markdown, signal: stop.signal }), watchdog()]),
      ),
    };
  } catch (error) {
    answer = { breakdown: `${messageOf(error)}${error instanceof PlanrelayError ? ` (${error.hint})` : ''}` };
  } finally {
    settled.abort();
  }
  context.signal?.throwIfAborted();
  return stop.signal.aborted
    ? { breakdown: `the agent used up its ${packet.timeBudgetSeconds} s and was stopped` }
    : answer;
}

/** Anything but a result, or text that holds one, claims nothing. The checks decide either way. */
function resultOf(answer: unknown): WorkResult | null {
  if (typeof answer === 'string') {
    const parsed = parseWorkResult(answer);
    return parsed.ok ? parsed.value : null;
  }
  if (typeof answer !== 'object' || answer === null || !('status' in answer)) return null;
  const { data, error } = workResultSchema.safeParse({ ...UNSAID, ...answer });
  if (error) throw new Error(`the executor's result is not valid: ${z.prettifyError(error)}`);
  return data;
}

const UNSAID = { summary: '', filesChanged: null, validation: '', risks: '', decisionRequested: '' };
