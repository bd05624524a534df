import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { PlanrelayError } from '../../errors.js';
import type { Baseline } from '../../run/events.js';
import { activeStage, filesOf } from '../../run/progress/phase.js';
import { matchPlanPaths } from '../../run/progress/scope.js';
import type { Stage } from '../../run/state.js';
import { findUnmatched, matchPaths } from '../../text/paths/path-patterns.js';
import { repositoryPath } from '../../workspace/git/repository-path.js';
import { graftRestorePoint, graftTree, saveRestorePoint } from '../../workspace/restore/restore-point.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { graftBaseline } from '../baselines.js';
import type { Session } from '../session.js';

/** Makes a person's own edits part of every baseline, so that scope, the diff and `undo` all pass over them. */
export async function adoptEdits(session: Session, stage: Stage, tree: string, wanted: string[]): Promise<void> {
  const workspace = session.snapshots();
  const { round, earlierRounds } = session.run;
  const reviewed = earlierRounds.at(-1)?.review?.rebased;
  const between = reviewed === undefined ? [] : await changedPaths(workspace, reviewed, round.start.tree);
  const inStep = await changedPaths(workspace, stage.start.tree, tree);
  const isWanted = await matchWanted(session, wanted, [...between, ...inStep]);
  const earlier = between.filter(isWanted);
  if (reviewed !== undefined && earlier.length > 0) await adoptFromBetweenRounds(session, stage, reviewed, earlier);
  // In a file that the step lists, what has changed since is the step's work.
  const isListed = matchPlanPaths(session.run, filesOf(round.plan, stage) ?? []);
  const wasEarlier = new Set(earlier);
  const paths = inStep.filter((each) => isWanted(each) && !(wasEarlier.has(each) && isListed(each)));
  if (paths.length > 0) await adoptFromStep(session, stage, tree, paths);
}

async function matchWanted(session: Session, wanted: string[], changed: string[]): Promise<(path: string) => boolean> {
  const cwd = await realpath(session.options.cwd ?? '.');
  const patterns = wanted.map((given) => (repositoryPath(session.root, path.resolve(cwd, given)) ?? given) || '.');
  const [unchanged] = findUnmatched(patterns, changed);
  if (unchanged === undefined) return matchPaths(patterns);
  throw new PlanrelayError('USAGE', `${wanted[patterns.indexOf(unchanged)]} has not changed since this step began`, {
    hint: 'give --adopt the paths of your own edits, from the current folder',
  });
}

/** These edits are in the round's start already, but not in the run's. */
async function adoptFromBetweenRounds(
  session: Session,
  stage: Stage,
  reviewed: string,
  paths: string[],
): Promise<void> {
  const workspace = session.snapshots();
  const { origin, round, base } = session.run;
  const executors = new Set(await changedPaths(workspace, base, reviewed));
  const own = paths.filter((each) => !executors.has(each));
  await session.record({
    type: 'adopted',
    step: stage.step,
    paths,
    runBase: await graftTree(workspace, { onto: base, from: round.start.tree, paths: own }),
    runStart: await graftBaseline(workspace, { onto: origin?.start ?? round.start, from: round.start, paths }),
    roundStart: round.start,
    stepStart: stage.start,
  });
}

async function adoptFromStep(session: Session, stage: Stage, tree: string, paths: string[]): Promise<void> {
  const workspace = session.snapshots();
  const { origin, round, base, discarded } = session.run;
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
