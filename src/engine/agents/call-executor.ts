import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { renderWorkPacket } from '../../documents/work-packet/render.js';
import type { WorkPacket } from '../../documents/work-packet/schema.js';
import { parseWorkResult } from '../../documents/work-result/parse.js';
import { type WorkResult, workResultSchema } from '../../documents/work-result/schema.js';
import { messageOf, PlanrelayError } from '../../errors.js';
import { printable } from '../../text/printable.js';
import type { Executor, ExecutorContext } from './executor.js';

/** How long an executor gets to end its processes after its signal fires. */
const GRACE_MS = 5_000;

const costSchema = z.object({ tokens: z.number().nonnegative() });
const UNSAID = { summary: '', filesChanged: null, validation: '', risks: '', decisionRequested: '' };

/** An executor's answer, which may hold no result, or why it gave none. */
type Answer = { result: WorkResult | null; tokens?: number } | { breakdown: string; thrown?: unknown };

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
    const returned = await Promise.race([executor(packet, { ...context, markdown, signal: stop.signal }), watchdog()]);
    answer = { result: resultOf(returned), ...costSchema.safeParse(returned).data };
  } catch (thrown) {
    answer = {
      breakdown: `${messageOf(thrown)}${thrown instanceof PlanrelayError ? ` (${thrown.hint})` : ''}`,
      thrown,
    };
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
  if (typeof answer !== 'object' || answer === null) return null;
  const isSaid = ([key, value]: [string, unknown]) =>
    Object.hasOwn(workResultSchema.shape, key) && value !== undefined && value !== null;
  const said = Object.fromEntries(Object.entries(answer).filter(isSaid));
  if (Object.keys(said).length === 0) return null;
  const status = said.decisionRequested ? 'needs_decision' : 'complete';
  const { data, error } = workResultSchema.safeParse({ ...UNSAID, status, ...said });
  // With no status, it may be some other object that only shares a key with a result.
  if (error && 'status' in said) throw new Error(`the executor's result is not valid: ${z.prettifyError(error)}`);
  return data ?? null;
}
