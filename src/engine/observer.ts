import { readBranch } from '../git/repository.js';
import type { Performed } from '../machine/decide/decision.js';
import type { Facts, FileFacts } from '../machine/decide/facts.js';
import { activeStage, ranOn } from '../machine/progress.js';
import type { RunState } from '../machine/state.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';
import type { Workspace } from '../workspace/workspace.js';

/** Gathers the facts for decisions. It keeps what it has seen until it is told that the workspace may have changed. */
export class Observer {
  readonly #workspace: () => Workspace;
  readonly #differences = new Map<string, Promise<string[]>>();
  #tree: string | undefined;
  #branch: Promise<string | null> | undefined;

  constructor(workspace: () => Workspace) {
    this.#workspace = workspace;
  }

  /** The working folder as a snapshot. */
  async look(): Promise<string> {
    this.#tree ??= await takeSnapshot(this.#workspace());
    return this.#tree;
  }

  /** Takes the word of an effect that made a snapshot when it ended. */
  saw(tree: string): void {
    this.#tree = tree;
  }

  forget(): void {
    this.#tree = undefined;
    this.#branch = undefined;
  }

  async observe(state: RunState | null, performed: Performed[]): Promise<Facts> {
    if (state?.ended !== null) return { performed, branch: null, files: null };
    this.#branch ??= readBranch(this.#workspace().repository);
    const files = this.#tree === undefined ? null : this.#describeFiles(state, this.#tree);
    const [branch, seen] = await Promise.all([this.#branch, files]);
    return { performed, branch, files: seen };
  }

  /** The paths in which the working folder differs from an earlier snapshot. */
  async changedSince(earlier: string): Promise<string[]> {
    const [workspace, tree] = [this.#workspace(), await this.look()];
    const key = [earlier, tree, ...workspace.exclude].join('\0');
    const paths = this.#differences.get(key) ?? changedPaths(workspace, earlier, tree);
    this.#differences.set(key, paths);
    return paths;
  }

  async #describeFiles({ round, lastSeen }: RunState, tree: string): Promise<FileFacts> {
    const stage = activeStage(round);
    // A message file that was saved since the checks is no change, though it makes another tree.
    const isFresh =
      stage.ran !== null && (ranOn(stage, tree) || (await this.changedSince(stage.ran.after)).length === 0);
    return {
      tree,
      sinceStageStart: await this.changedSince(stage.start.tree),
      sinceChecks: await this.changedSince(lastSeen),
      sinceReview: round.review ? await this.changedSince(round.review.tree) : [],
      isFresh,
    };
  }
}
