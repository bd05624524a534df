import path from 'node:path';
import { messageOf, PlanrelayError, systemCodeOf } from '../errors.js';
import type { Effect } from '../run/decide/decision.js';
import { requireOpenRun } from '../run/decide/guards.js';
import type { RunEvent } from '../run/events.js';
import { roundNumber } from '../run/progress/phase.js';
import type { RunState } from '../run/state.js';
import { acquireLock } from '../run/store/lock.js';
import { RunLog } from '../run/store/run-log.js';
import { makeStateFolder, prepareStateDirectory, statePath } from '../run/store/state-directory.js';
import { findRepository, type Repository } from '../workspace/git/repository.js';
import { FILES, STATE_DIRECTORY } from '../workspace/state-files.js';
import type { Workspace } from '../workspace/workspace.js';
import { findMessageFile } from './loading/message-file.js';
import { Observer } from './observer.js';
import type { CallOptions, RunOptions } from './options.js';
import { perform } from './perform.js';
import { progressOf } from './report/progress-events.js';
import type { EffectResult, Engine, PerformedEffect } from './serve.js';

/** One call's hold on the run: it joins the store, whose only writer it is, to the workspace. */
export class Session implements Engine {
  readonly repository: Repository;
  readonly options: CallOptions;
  readonly log: RunLog;
  readonly observer: Observer = new Observer(this);
  /** The file inside the repository that this call's message came from. */
  readonly messageFile: string | null;

  constructor(repository: Repository, options: CallOptions, log: RunLog, messageFile: string | null) {
    this.repository = repository;
    this.options = options;
    this.log = log;
    this.messageFile = messageFile;
  }

  get root(): string {
    return this.repository.root;
  }

  get state(): RunState | null {
    return this.log.state;
  }

  /** The open run. Each recorded event replaces it, so read it anew after `record`. */
  get run(): RunState {
    return requireOpenRun(this.state);
  }

  /** The user's folder with the run's snapshots, blind to the files that the architect's messages came from. */
  snapshots(): Workspace {
    const known = this.state?.ended === null ? this.state.messageFiles : [];
    const exclude = [STATE_DIRECTORY, ...known, ...(this.messageFile === null ? [] : [this.messageFile])];
    return { repository: this.repository, directory: statePath(this.root, FILES.snapshots), exclude };
  }

  /** The absolute path of a log in the current round. */
  async logPath(step: number | null, name: string): Promise<string> {
    const folder = await makeStateFolder(this.root, FILES.logs);
    return path.join(folder, `round-${roundNumber(this.run)}-${step === null ? 'final' : `step-${step}`}-${name}.log`);
  }

  perform(effect: Exclude<Effect, { type: 'serve' }>, earlier: PerformedEffect[]): Promise<EffectResult> {
    return perform(this, effect, earlier);
  }

  open(): Promise<void> {
    return this.log.open();
  }

  async record(...events: RunEvent[]): Promise<void> {
    const before = this.state;
    await this.log.record(events);
    const { onEvent } = this.options;
    if (!onEvent) return;
    for (const event of await progressOf(this.root, { before, events, after: this.state })) onEvent(event);
  }
}

/** Does `work` as the one writer, on the run as its log describes it. */
export function withSession<Value>(options: CallOptions, work: (session: Session) => Promise<Value>): Promise<Value> {
  return withLock(options, async (session) => {
    await session.open();
    return work(session);
  });
}

/** The same, but leaves it to `work` to open the log. */
export function withLock<Value>(options: CallOptions, work: (session: Session) => Promise<Value>): Promise<Value> {
  return withRepository(options, async (repository) => {
    await prepareStateDirectory(repository);
    const lock = await acquireLock(repository.root);
    try {
      const messageFile = await findMessageFile(repository.root, options);
      return await work(new Session(repository, options, new RunLog(repository.root, lock), messageFile));
    } finally {
      await lock.release();
    }
  });
}

/** Finds the repository, and gives any system error of `work` the library's form. */
export async function withRepository<Value>(
  { cwd = process.cwd(), signal, onlyIn }: RunOptions,
  work: (repository: Repository) => Promise<Value>,
): Promise<Value> {
  try {
    signal?.throwIfAborted();
    return await work({ ...(await findRepository(cwd)), onlyIn });
  } catch (cause) {
    // Ctrl-C also ends a git that is running, which would otherwise be blamed.
    if (signal?.aborted) throw new PlanrelayError('ABORTED', 'interrupted', { hint: 'run the command again', cause });
    if (cause instanceof PlanrelayError || systemCodeOf(cause) === undefined) throw cause;
    throw new PlanrelayError('IO', messageOf(cause), { hint: 'fix that, then run the command again', cause });
  }
}
