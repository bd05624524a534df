import { messageOf, PlanrelayError, systemCodeOf } from '../errors.js';
import { findRepository, type Repository } from '../git/repository.js';
import type { CheckRecord, RunEvent } from '../machine/events.js';
import { FILES, STATE_DIRECTORY } from '../machine/files.js';
import { foldEvents } from '../machine/fold.js';
import type { RunState } from '../machine/state.js';
import { archiveRun } from '../store/archive.js';
import { appendEvents, readEvents, startLog } from '../store/event-log.js';
import { acquireLock, type Lock } from '../store/lock.js';
import { prepareStateDirectory, statePath } from '../store/state-directory.js';
import type { Workspace } from '../workspace/workspace.js';
import type { RunOptions } from './options.js';

/** One call's hold on the run: the only writer until it returns. */
export class Session {
  readonly repository: Repository;
  readonly options: RunOptions;
  /** The checks that this call ran. */
  readonly checks: CheckRecord[] = [];
  /** The latest run, open or ended. */
  state: RunState | null = null;
  #events: RunEvent[] = [];
  readonly #lock: Lock;

  constructor(repository: Repository, options: RunOptions, lock: Lock) {
    this.repository = repository;
    this.options = options;
    this.#lock = lock;
  }

  get root(): string {
    return this.repository.root;
  }

  /** The open run. Each recorded event replaces it, so read it anew after `record`. */
  get run(): RunState {
    if (this.state && !this.state.ended) return this.state;
    throw new PlanrelayError('NO_RUN', 'no run is open', {
      hint: "stop and ask the person to load the architect's plan with `planrelay load`",
    });
  }

  /** The snapshot store, blind to the run's message files and to `messageFile`. */
  snapshots(messageFile: string | null = null): Workspace {
    const known = this.state?.ended === null ? this.state.messageFiles : [];
    const exclude = [STATE_DIRECTORY, ...known, ...(messageFile === null ? [] : [messageFile])];
    return { repository: this.repository, directory: statePath(this.root, FILES.snapshots), exclude };
  }

  async open(): Promise<void> {
    await this.#settle(await readEvents(this.root, { mend: true }));
  }

  async record(...events: RunEvent[]): Promise<void> {
    this.#lock.assertHeld();
    const isNewRun = events[0]?.type === 'run-started';
    await (isNewRun ? startLog : appendEvents)(this.root, events);
    await this.#settle(isNewRun ? events : [...this.#events, ...events]);
  }

  async #settle(events: RunEvent[]): Promise<void> {
    this.#events = events;
    this.state = foldEvents(events);
    if (this.state?.ended) await archiveRun(this.root, this.state);
  }
}

/** Does `work` as the one writer, on the run as its log describes it. */
export function withSession<Result>(options: RunOptions, work: (session: Session) => Promise<Result>): Promise<Result> {
  return withLock(options, async (session) => {
    await session.open();
    return work(session);
  });
}

/** The same, but leaves it to `work` to open the log. */
export function withLock<Result>(options: RunOptions, work: (session: Session) => Promise<Result>): Promise<Result> {
  return withRepository(options, async (repository) => {
    await prepareStateDirectory(repository);
    const lock = await acquireLock(repository.root);
    try {
      return await work(new Session(repository, options, lock));
    } finally {
      await lock.release();
    }
  });
}

/** Finds the repository, and gives any system error of `work` the library's form. */
export async function withRepository<Result>(
  { cwd = process.cwd(), signal }: RunOptions,
  work: (repository: Repository) => Promise<Result>,
): Promise<Result> {
  try {
    signal?.throwIfAborted();
    return await work(await findRepository(cwd));
  } catch (cause) {
    // Ctrl-C also ends a git that is running, which would otherwise be blamed.
    if (signal?.aborted) throw new PlanrelayError('ABORTED', 'interrupted', { hint: 'run the command again', cause });
    if (cause instanceof PlanrelayError || systemCodeOf(cause) === undefined) throw cause;
    throw new PlanrelayError('IO', messageOf(cause), { hint: 'fix that, then run the command again', cause });
  }
}
