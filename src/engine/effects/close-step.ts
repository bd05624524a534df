import type { EffectOf, Result } from '../../run/decide/decision.js';
import { stageOf } from '../../run/progress/phase.js';
import { matchPlanPaths } from '../../run/progress/scope.js';
import type { StepName } from '../../run/stored-values.js';
import { saveRestorePoint } from '../../workspace/restore/restore-point.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { graftBaseline } from '../baselines.js';
import { findDependencyEdits, findForbiddenChanges } from '../checks/forbidden-changes.js';
import { findMaskedOver } from '../checks/overwritten-secrets.js';
import type { Session } from '../session.js';

/** Records the end of a stage, with the files as they are now. */
export async function closeStep(session: Session, effect: EffectOf<'close-step'>): Promise<Result> {
  const { step, how, didWork, untouched, leaveOut } = effect;
  const now = await session.observer.look();
  // An undo goes back only to where a step of a stepwise round begins.
  const isStart = step !== null && session.run.round.stepwise;
  const point = isStart ? await saveRestorePoint(session.snapshots(), now.tree) : null;
  const { start } = stageOf(session.run.round, step);
  // Another worker's changes belong to the diff and the undo of its own step.
  const end = await graftBaseline(session.snapshots(), { onto: { ...now, point }, from: start, paths: leaveOut });
  const lastWord = step === null ? { untouched, ...(await inspectWork(session, now.tree)) } : { didWork };
  await session.record({ type: 'step-closed', step, how, end, ...lastWord });
  return {};
}

/** What speaks against the finished work, whatever its checks say. */
async function inspectWork(session: Session, tree: string) {
  return {
    maskedOver: await findMaskedOver(session),
    forbidden: await findForbiddenChanges(session, tree),
    editedDependencies: await findDependencyEdits(session),
    unwritten: await findUnwritten(session, tree),
  };
}

async function findUnwritten(session: Session, tree: string): Promise<StepName[]> {
  const names: StepName[] = [];
  for (const { round, step, title, unwritten } of session.run.round.owed) {
    if (!unwritten) continue;
    const changed = await changedPaths(session.snapshots(), unwritten.since, tree);
    if (!changed.some(matchPlanPaths(session.run, unwritten.files))) names.push({ round, step, title });
  }
  return names;
}
