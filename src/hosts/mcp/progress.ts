import type { ServerContext } from '@modelcontextprotocol/server';
import type { RunOptions } from '../../engine/options.js';
import { oneLine } from '../../run/wording/describe-work.js';

/** A client may give up on a call that says nothing for a while, and a check may print nothing for minutes. */
const HEARTBEAT_MS = 2_000;

/** Progress must rise, also across the rounds of a call that asks the person. */
let sent = 0;

/** Does `work`, and keeps telling a client that asked for progress what is running. */
export async function withProgress<Value>(
  { mcpReq }: ServerContext,
  work: (onEvent: RunOptions['onEvent']) => Promise<Value>,
): Promise<Value> {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return work(undefined);
  let message = 'working';
  const send = (): void => {
    if (mcpReq.signal.aborted) return;
    sent += 1;
    // It fails only when the client has gone, which also ends the call.
    mcpReq
      .notify({ method: 'notifications/progress', params: { progressToken, progress: sent, message } })
      .catch(() => {});
  };
  const heartbeat = setInterval(send, HEARTBEAT_MS);
  try {
    return await work((event) => {
      if (event.type === 'check-finished') message = 'working';
      if (event.type !== 'check-started' && event.type !== 'proof-started') return;
      message = `${event.step === null ? 'Final acceptance' : `step ${event.step}`}: ${oneLine(event.command)}`;
      send();
    });
  } finally {
    clearInterval(heartbeat);
  }
}
