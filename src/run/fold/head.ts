import type { Baseline, EventOf } from '../events.js';
import type { Round, RunState } from '../state.js';

type Progress = Pick<Round, 'start' | 'stages'>;

/** Moves all that a diff or an undo starts from. What checks and reviews saw stays, so that they count as outdated. */
function moveStarts(
  state: RunState,
  move: { tree: (tree: string) => string; baseline: (baseline: Baseline) => Baseline },
): void {
  const { origin, round, earlierRounds, discarded } = state;
  state.base = move.tree(state.base);
  if (origin) origin.start = move.baseline(origin.start);
  for (const { review } of [...earlierRounds.slice(-1), round]) if (review) review.rebased = move.tree(review.rebased);
  const progresses: Progress[] = [round, ...discarded.flatMap(({ progress }) => progress ?? [])];
  for (const progress of progresses) {
    progress.start = move.baseline(progress.start);
    for (const stage of progress.stages) {
      stage.start = move.baseline(stage.start);
      stage.end &&= move.tree(stage.end);
      stage.firstFailedOn &&= move.tree(stage.firstFailedOn);
      if (stage.edits?.after) stage.edits.after = { ...stage.edits.after, tree: move.tree(stage.edits.after.tree) };
    }
  }
}

/** The trees and baselines that `moveStarts` would move. */
export function listStarts(state: RunState): { trees: string[]; baselines: Baseline[] } {
  const trees = new Set<string>();
  const baselines = new Map<string, Baseline>();
  moveStarts(structuredClone(state), {
    tree(tree) {
      trees.add(tree);
      return tree;
    },
    baseline(baseline) {
      trees.add(baseline.tree);
      baselines.set(keyOf(baseline), baseline);
      return baseline;
    },
  });
  return { trees: [...trees], baselines: [...baselines.values()] };
}

export function keyOf({ tree, point }: Baseline): string {
  return `${tree} ${point}`;
}

export function applyHeadMove(
  state: RunState,
  { head, commits, incoming, inDoubt, trees, points }: EventOf<'head-moved'>,
): void {
  const { round } = state;
  state.head = head;
  state.mixedPaths = [...new Set([...state.mixedPaths, ...inDoubt])];
  round.incoming = {
    commits: round.incoming.commits + commits,
    paths: [...new Set([...round.incoming.paths, ...incoming])],
  };
  if (incoming.length + inDoubt.length > 0) for (const stage of round.stages) stage.blocked = null;
  const tree = (old: string) => trees[old] ?? old;
  moveStarts(state, {
    tree,
    baseline: (old) => ({ ...old, tree: tree(old.tree), point: points[keyOf(old)] ?? old.point }),
  });
}
