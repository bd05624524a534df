import type { Call, Outcome } from './call.js';

interface Turn {
  key: string;
  signal: AbortSignal | undefined;
  outcome: Promise<Outcome>;
}

/** Has the calls that write to a repository take turns, in the order in which they came. */
export class Turns {
  readonly #latest = new Map<string, Turn>();

  /**
   * A call with the `key` of the one before it, while that is at work, is a client's second try and gets the same
   * outcome. To perform it would spend an attempt of a step that nobody has seen yet.
   */
  take({ cwd, signal }: Call, key: string, work: () => Promise<Outcome>): Promise<Outcome> {
    const before = this.#latest.get(cwd);
    if (before?.key === key && !before.signal?.aborted) return before.outcome;
    const outcome = Promise.allSettled([before?.outcome])
      .then(work)
      .finally(() => this.#latest.get(cwd)?.outcome === outcome && this.#latest.delete(cwd));
    this.#latest.set(cwd, { key, signal, outcome });
    return outcome;
  }
}
