import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { PlanrelayError } from '../errors.js';
import { repositoryPath } from '../git/repository-path.js';
import type { Baseline } from '../machine/events.js';
import { activeStage } from '../machine/progress.js';
import type { Stage } from '../machine/state.js';
import { matchPaths } from '../scope/path-patterns.js';
import { graftRestorePoint, graftTree, saveRestorePoint } from '../workspace/restore/restore-point.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import type { Session } from './session.js';

/** Makes a person's own edits part of every baseline, so that scope, the diff and `undo` all pass over them. */
export async function adoptEdits(session: Session, stage: Stage, tree: string, wanted: string[]): Promise<void> {
  const workspace = session.snapshots();
  const { origin, round, base, discarded } = session.run;
  const changed = await changedPaths(workspace, stage.start.tree, tree);
  const cwd = await realpath(session.options.cwd ?? '.');
  const paths = wanted.flatMap((given) => {
    const found = changed.filter(
      matchPaths([(repositoryPath(session.root, path.resolve(cwd, given)) ?? given) || '.']),
    );
    if (found.length > 0) return found;
    throw new PlanrelayError('USAGE', `${given} has not changed since this step began`, {
      hint: 'give --adopt the paths of your own edits, from the current folder',
    });
  });
  const point = await saveRestorePoint(workspace, tree);
  // Where the executor changed a file before the person did, the diff keeps all of it: nothing unreviewed may hide.
  const rebase = async (onto: string): Promise<string> => {
    const executors = new Set(await changedPaths(workspace, onto, stage.start.tree));
    return graftTree(workspace, { onto, from: tree, paths: paths.filter((each) => !executors.has(each)) });
  };
  const move = async (baseline: Baseline): Promise<Baseline> => ({
    ...baseline,
    tree: await rebase(baseline.tree),
    point: baseline.point && (await graftRestorePoint(workspace, { onto: baseline.point, from: point, paths })),
  });
  const undoneStarts = [];
  for (const { progress } of discarded) {
    const stepStart = progress && activeStage({ ...round, ...progress }).start;
    undoneStarts.push(stepStart && { roundStart: await move(progress.start), stepStart: await move(stepStart) });
  }
  await session.record({
    type: 'adopted',
    step: stage.step,
    paths,
    runBase: await rebase(base),
    runStart: await move(origin?.start ?? round.start),
    roundStart: await move(round.start),
    stepStart: await move(stage.start),
    ...(undoneStarts.some(Boolean) ? { undoneStarts } : {}),
  });
}
