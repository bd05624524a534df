import { AsyncLocalStorage } from 'node:async_hooks';
import { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';

const currentCall = new AsyncLocalStorage<AbortSignal>();

/**
 * Rejects when `action` takes too long, and ends the processes that it started, which would keep this one alive.
 * clipboardy takes no timeout and hands out no process, but Node announces each new one.
 */
export function withTimeLimit<Value>(milliseconds: number, action: () => Promise<Value>): Promise<Value> {
  const late = new AbortController();
  const adopt = (message: unknown) => {
    const child = typeof message === 'object' && message !== null && 'process' in message ? message.process : null;
    if (!(child instanceof ChildProcess) || currentCall.getStore() !== late.signal) return;
    const end = () => child.kill('SIGKILL');
    // A second tool may be tried once the first has been ended.
    if (late.signal.aborted) child.once('spawn', end);
    else late.signal.addEventListener('abort', end);
  };
  subscribe('child_process', adopt);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(`it did not answer within ${milliseconds / 1000} s`));
      late.abort();
    }, milliseconds);
    currentCall
      .run(late.signal, action)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
        unsubscribe('child_process', adopt);
      });
  });
}
