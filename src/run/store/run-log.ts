import { FORMAT_VERSION, type RunEvent } from '../events.js';
import { foldEvents } from '../fold/fold.js';
import type { RunState } from '../state.js';
import { archiveRun } from './archive.js';
import { appendEvents, readLog, startLog } from './event-log.js';
import type { Lock } from './lock.js';

/** The log of the latest run, in the hands of the one writer. */
export class RunLog {
  /** The latest run, open or ended. Each recorded event replaces it. */
  state: RunState | null = null;
  #events: RunEvent[] = [];
  readonly #root: string;
  readonly #lock: Lock;

  constructor(root: string, lock: Lock) {
    this.#root = root;
    this.#lock = lock;
  }

  async open(): Promise<void> {
    const { events } = await readLog(this.#root, { mend: true });
    await this.#settle(events);
  }

  async record(events: RunEvent[]): Promise<void> {
    if (events.length === 0) return;
    this.#lock.assertHeld();
    if (events[0]?.type === 'run-started') {
      await startLog(this.#root, events);
      return this.#settle(events);
    }
    const isOlder = this.#events.findLast((event) => 'formatVersion' in event)?.formatVersion !== FORMAT_VERSION;
    const added: RunEvent[] = isOlder ? [{ type: 'upgraded', formatVersion: FORMAT_VERSION }, ...events] : events;
    await appendEvents(this.#root, added);
    await this.#settle([...this.#events, ...added]);
  }

  async #settle(events: RunEvent[]): Promise<void> {
    this.#events = events;
    this.state = foldEvents(events);
    if (this.state?.ended) await archiveRun(this.#root, this.state);
  }
}
