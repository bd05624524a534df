import { type Delta, findIncoming } from '../../git/incoming.js';
import type { EffectOf, Result } from '../../machine/decide/decision.js';
import { keyOf, listStarts } from '../../machine/fold-head.js';
import { listPaths } from '../../text/list-paths.js';
import { movePoint } from '../../workspace/restore/move-point.js';
import { saveRestorePoint } from '../../workspace/restore/restore-point.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { mergeInto } from '../../workspace/snapshots/merge-tree.js';
import type { Session } from '../session.js';

const NOTHING = { commits: 0, incoming: [], inDoubt: [], trees: {}, points: {} };

/** Makes what a pull, merge or rebase brought in part of every start, so that scope, the diff and `undo` pass over it. */
export async function followHead(session: Session, { head }: EffectOf<'follow-head'>): Promise<Result> {
  const { run, repository } = session;
  const first = run.earlierRounds[0] ?? run.round;
  const move = { before: run.head.commit, mark: first.reflogMark, first: first.head.commit };
  const isMoved = head.commit !== null && head.commit !== run.head.commit;
  const found = head.commit && isMoved ? await findIncoming(repository, { ...move, now: head.commit }) : undefined;
  if (!found?.commits) {
    await session.record({ type: 'head-moved', head, ...NOTHING });
    return {};
  }
  const changed = new Set<string>();
  for (const { from, to } of found.deltas)
    for (const path of await changedPaths(session.snapshots(), from, to)) changed.add(path);
  const moved = found.isCertain
    ? { commits: found.commits, incoming: [...changed], ...(await mergeIntoStarts(session, found.deltas)) }
    : { ...NOTHING, inDoubt: [...changed] };
  await session.record({ type: 'head-moved', head, ...moved });
  const { incoming, inDoubt } = moved;
  return {
    notices: [
      ...(incoming.length > 0 ? [`git brought in changes that are no part of this work: ${listPaths(incoming)}`] : []),
      ...(inDoubt.length > 0 ? [`What git brought in cannot be told from this work in: ${listPaths(inDoubt)}`] : []),
    ],
  };
}

async function mergeIntoStarts(session: Session, deltas: Delta[]) {
  const workspace = session.snapshots();
  const starts = listStarts(session.run);
  const now = await saveRestorePoint(workspace, (await session.observer.look()).tree);
  const inDoubt = new Set<string>();
  const trees: Record<string, string> = {};
  for (const start of starts.trees) {
    for (const delta of deltas) {
      const { tree, conflicts } = await mergeInto(workspace, trees[start] ?? start, delta);
      trees[start] = tree;
      for (const path of conflicts) inDoubt.add(path);
    }
  }
  const points: Record<string, string> = {};
  for (const baseline of starts.baselines) {
    if (baseline.point === null) continue;
    const { point, unknown } = await movePoint(workspace, {
      onto: baseline.point,
      now,
      tree: trees[baseline.tree] ?? baseline.tree,
    });
    points[keyOf(baseline)] = point;
    for (const path of unknown) inDoubt.add(path);
  }
  return { trees, points, inDoubt: [...inDoubt] };
}
