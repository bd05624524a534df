import type { Call, CallResult } from './call.js';

interface Turn {
  key: string;
  signal: AbortSignal | undefined;
  result: Promise<CallResult>;
}

/** Has the calls that write to a repository take turns, in the order in which they came. */
export class Turns {
  readonly #latest = new Map<string, Turn>();

  /**
   * A call with the `key` of the one before it, while that is at work, is a client's second try and gets the same
   * result. To perform it would spend an attempt of a step that nobody has seen yet.
   */
  take({ cwd, signal }: Call, key: string, work: () => Promise<CallResult>): Promise<CallResult> {
    const before = this.#latest.get(cwd);
    if (before?.key === key && !before.signal?.aborted) return before.result;
    const result = Promise.allSettled([before?.result])
      .then(work)
      .finally(() => this.#latest.get(cwd)?.result === result && this.#latest.delete(cwd));
    this.#latest.set(cwd, { key, signal, result });
    return result;
  }
}
