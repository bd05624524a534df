import { posix } from 'node:path';
import type { Plan } from '../documents/plan/schema.js';
import type { Performed } from '../run/decide/decision.js';
import type { Facts, FileFacts, HeadFacts } from '../run/decide/facts.js';
import { activeStage } from '../run/progress/phase.js';
import { ranOn, unseenChanges } from '../run/progress/unseen-changes.js';
import type { RunState } from '../run/state.js';
import type { FolderState } from '../run/stored-values.js';
import { type Head, readHead } from '../workspace/git/history/head.js';
import { branchedOff } from '../workspace/git/history/reflog.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';
import { fingerprintUnseen } from '../workspace/snapshots/unseen-files.js';
import type { Workspace } from '../workspace/workspace.js';

/** A workspace, and the run whose planned files are watched in it. */
interface Subject {
  readonly state: RunState | null;
  snapshots(): Workspace;
}

/** Gathers the facts for decisions. It keeps what it has seen until it is told that the workspace may have changed. */
export class Observer {
  readonly #subject: Subject;
  #seen: FolderState | undefined;
  #head: Promise<Head> | undefined;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** The working folder now. */
  async look(): Promise<FolderState> {
    const { state } = this.#subject;
    return this.#seen ?? this.lookFor(state?.round.plan.steps ?? [], state?.settings.workdir ?? '');
  }

  /** The same, watching the files of other steps than the run's. */
  async lookFor(steps: Plan['steps'], workdir: string): Promise<FolderState> {
    const workspace = this.#subject.snapshots();
    const tree = this.#seen?.tree ?? (await takeSnapshot(workspace));
    const planned = steps.flatMap(({ files }) => files ?? []).map((file) => posix.join(workdir, file));
    const unseen = await fingerprintUnseen(workspace, planned);
    this.#seen = Object.keys(unseen).length > 0 ? { tree, unseen } : { tree };
    return this.#seen;
  }

  /** Reads HEAD anew. The decisions that follow go by this reading. */
  lookAtHead(): Promise<Head> {
    this.#head = readHead(this.#subject.snapshots().repository);
    return this.#head;
  }

  forget(): void {
    this.forgetFiles();
    this.#head = undefined;
  }

  /** For planrelay's own writes, which cannot move HEAD. */
  forgetFiles(): void {
    this.#seen = undefined;
  }

  async observe(performed: Performed[]): Promise<Facts> {
    const { state } = this.#subject;
    if (state?.ended !== null) return { performed, head: null, files: null };
    const [head, files] = await Promise.all([
      this.#describeHead(state),
      this.#seen && this.#describeFiles(state, this.#seen),
    ]);
    return { performed, head, files: files ?? null };
  }

  /** The paths in which the working folder differs from an earlier moment. */
  async changedSince(earlier: FolderState): Promise<string[]> {
    const now = await this.look();
    const seen = await changedPaths(this.#subject.snapshots(), earlier.tree, now.tree);
    const unseen = unseenChanges(earlier, now);
    return unseen.length === 0 ? seen : [...new Set([...seen, ...unseen])];
  }

  async #describeHead({ head: home }: RunState): Promise<HeadFacts> {
    const { repository } = this.#subject.snapshots();
    const head = await (this.#head ?? this.lookAtHead());
    if (head.branch === home.branch) return { ...head, continuesRun: true };
    const isNewBranch =
      head.branch !== null && (head.commit === home.commit || (await branchedOff(repository, home.branch)));
    return { ...head, continuesRun: isNewBranch };
  }

  async #describeFiles({ round, lastSeen, lastUnseen }: RunState, now: FolderState): Promise<FileFacts> {
    const stage = activeStage(round);
    const { ran } = stage;
    // A message file that was saved since the checks is no change, though it makes another tree.
    const isFresh =
      ran !== null && (ranOn(stage, now) || (await this.changedSince({ ...ran, tree: ran.after })).length === 0);
    return {
      now,
      sinceRoundStart: stage.step === null ? await this.changedSince(round.start) : [],
      sinceStageStart: await this.changedSince(stage.start),
      sinceEdits: stage.edits?.after && !stage.edits.isComplete ? await this.changedSince(stage.edits.after) : [],
      sinceChecks: await this.changedSince({ tree: lastSeen, unseen: lastUnseen }),
      sinceReview: round.review ? await this.changedSince(round.review) : [],
      isFresh,
    };
  }
}
