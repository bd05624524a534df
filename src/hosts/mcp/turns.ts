import type { Call, CallResult } from './call.js';

/** A call that is cancelled sooner than this was stopped by the person, and not by the host's time limit. */
const SHORTEST_LIMIT_MS = 10_000;
const SHARE_OF_LIMIT = 0.75;

/** The work of one call, which may outlast it. */
interface Turn {
  key: string;
  stop: AbortController;
  result: Promise<CallResult>;
  /** The calls that are waiting for the result. */
  waiting: Set<Call>;
  isOver: boolean;
  /** A call has been answered without the result, and none with it since. */
  isOverdue: boolean;
}

/**
 * Has the calls that write to a repository take turns, in the order in which they came. No call waits longer than a
 * host allows: it gets `undefined`, and the work goes on for a later call to wait for.
 */
export class Turns {
  readonly #latest = new Map<string, Turn>();
  readonly #closing = new AbortController();
  #waitMs: number;

  constructor(waitMs: number) {
    this.#waitMs = waitMs;
  }

  /**
   * A call with the `key` of the one before it, while that is at work, is a client's second try and gets the same
   * result. To perform it would spend an attempt of a step that nobody has seen yet.
   */
  take(call: Call, key: string, work: (call: Call) => Promise<CallResult>): Promise<CallResult | undefined> {
    const before = this.#latest.get(call.cwd);
    const isRepeat = before?.key === key && !before.isOver && !before.stop.signal.aborted;
    return this.#waitFor(isRepeat ? before : this.#start(call, key, work), call);
  }

  /** Waits again for the work that outlasted its call. With none, `otherwise` answers. */
  resume(call: Call, otherwise: () => Promise<CallResult>): Promise<CallResult | undefined> {
    const turn = this.#latest.get(call.cwd);
    return turn?.isOverdue && !turn.stop.signal.aborted ? this.#waitFor(turn, call) : otherwise();
  }

  /** Whether work that outlasted its call is still going on. */
  isWorking({ cwd }: Call): boolean {
    const turn = this.#latest.get(cwd);
    return Boolean(turn?.isOverdue && !turn.isOver);
  }

  /** Ends all work, also that for which no call is waiting. */
  close(): void {
    this.#closing.abort();
  }

  #start(call: Call, key: string, work: (call: Call) => Promise<CallResult>): Turn {
    const stop = new AbortController();
    const waiting = new Set<Call>();
    const signal = AbortSignal.any([stop.signal, this.#closing.signal]);
    const onEvent: Call['onEvent'] = (event) => {
      for (const each of waiting) each.onEvent?.(event);
    };
    const result = Promise.allSettled([this.#latest.get(call.cwd)?.result])
      .then(() => work({ ...call, signal, onEvent }))
      .finally(() => {
        turn.isOver = true;
      });
    const turn: Turn = { key, stop, result, waiting, isOver: false, isOverdue: false };
    this.#latest.set(call.cwd, turn);
    return turn;
  }

  async #waitFor(turn: Turn, call: Call): Promise<CallResult | undefined> {
    const began = Date.now();
    const cancel = (): void => {
      turn.waiting.delete(call);
      if (turn.waiting.size === 0) turn.stop.abort();
      this.#learnLimit(Date.now() - began);
    };
    turn.waiting.add(call);
    if (call.signal?.aborted) cancel();
    call.signal?.addEventListener('abort', cancel);
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), this.#waitMs);
    });
    try {
      return await Promise.race([turn.result, timeUp]);
    } finally {
      clearTimeout(timer);
      call.signal?.removeEventListener('abort', cancel);
      turn.waiting.delete(call);
      turn.isOverdue = !turn.isOver;
    }
  }

  /** A host does not say what its limit is. After it has cut a call, later ones are answered sooner than that. */
  #learnLimit(lastedMs: number): void {
    if (lastedMs >= SHORTEST_LIMIT_MS) this.#waitMs = Math.min(this.#waitMs, lastedMs * SHARE_OF_LIMIT);
  }
}
