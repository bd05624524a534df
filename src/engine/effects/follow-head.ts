import type { EffectOf, Result } from '../../run/decide/decision.js';
import { keyOf, listStarts } from '../../run/fold/head.js';
import { aboutPaths } from '../../run/notices/wordings.js';
import { firstRound } from '../../run/progress/phase.js';
import type { Delta } from '../../workspace/git/history/commit-range.js';
import { findIncoming, type Incoming } from '../../workspace/git/history/incoming.js';
import { movePoint } from '../../workspace/restore/move-point.js';
import { saveRestorePoint } from '../../workspace/restore/restore-point.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { findHeldPart, mergeInto } from '../../workspace/snapshots/merge-tree.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Session } from '../session.js';

const NOTHING = { commits: 0, incoming: [], inDoubt: [], trees: {}, points: {} };

/** Makes what a pull, merge or rebase brought in part of every start, so that scope, the diff and `undo` pass over it. */
export async function followHead(session: Session, { head }: EffectOf<'follow-head'>): Promise<Result> {
  const { run, repository } = session;
  const first = firstRound(run);
  const move = { before: run.head.commit, mark: first.reflogMark, first: first.head.commit };
  const isMoved = head.commit !== null && head.commit !== run.head.commit;
  const found = head.commit && isMoved ? await findIncoming(repository, { ...move, now: head.commit }) : undefined;
  const moved = found ? await takeIn(session, found) : NOTHING;
  await session.record({ type: 'head-moved', head, ...moved });
  return { notices: [...aboutPaths('git-brought-in', moved.incoming), ...aboutPaths('git-mixed-in', moved.inDoubt)] };
}

async function takeIn(session: Session, { gained, lost, picked, squash }: Incoming) {
  const workspace = session.snapshots();
  const gone: Delta[] = [];
  for (const delta of lost.deltas)
    gone.push(await findHeldPart(workspace, (await session.observer.look()).tree, delta));
  const certain = [...(lost.isCertain ? gone : []), ...(gained.isCertain ? gained.deltas : [])];
  const uncertain = [...gone, ...gained.deltas, ...picked].filter((delta) => !certain.includes(delta));
  if (squash) {
    const paths = await listChanged(workspace, [squash.made]);
    for (const source of squash.sources) uncertain.push(await findHeldPart(workspace, squash.made.to, source, paths));
  }
  const incoming = await listChanged(workspace, certain);
  const merged = incoming.length > 0 ? await mergeIntoStarts(session, certain) : NOTHING;
  return {
    ...merged,
    commits: gained.isCertain ? gained.commits : 0,
    incoming,
    inDoubt: [...new Set([...merged.inDoubt, ...(await listChanged(workspace, uncertain))])],
  };
}

async function listChanged(workspace: Workspace, deltas: Delta[]): Promise<string[]> {
  const changed = new Set<string>();
  for (const { from, to } of deltas) for (const path of await changedPaths(workspace, from, to)) changed.add(path);
  return [...changed];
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
