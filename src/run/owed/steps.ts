import { findRisk } from '../../checks/guard/risk.js';
import type { Check } from '../../documents/plan/schema.js';
import { isRed, ownChecks } from '../progress/checks.js';
import { allRounds, appliedPaths, filesOf, hasFailed, roundNumber } from '../progress/phase.js';
import type { Round, RunState, Stage } from '../state.js';
import type { OwedStep, StepName } from '../stored-values.js';

export function isSameStep(one: Omit<StepName, 'title'>): (other: Omit<StepName, 'title'>) => boolean {
  return ({ round, step }) => round === one.round && step === one.step;
}

export function isDropped({ dropped }: RunState, step: Omit<StepName, 'title'>): boolean {
  return dropped.some(isSameStep(step));
}

/** A step of the latest round that is not done. */
export interface OpenStep extends OwedStep {
  /** Once it has begun, its edits cannot be made a second time, and only its checks can tell whether it is done. */
  hasBegun: boolean;
}

export function openSteps(run: RunState): OpenStep[] {
  const { round } = run;
  return round.stages.flatMap((stage) => {
    const { step } = stage;
    const isDone = stage.closed === 'done' && !hasFailed(stage) && stage.broken.length === 0;
    if (step === null || isDone) return [];
    const name = { round: roundNumber(run), step, title: round.plan.steps[step - 1]?.title ?? '' };
    if (isDropped(run, name)) return [];
    const isUntested = round.stepwise && stage.closed !== 'done' && stage.firstFailedOn === null;
    const written = appliedPaths(stage);
    const files = isUntested ? (filesOf(round.plan, stage) ?? []).filter((file) => !written.includes(file)) : [];
    return { ...owing(name, checksLeft(round, stage), files, stage.start.tree), hasBegun: hasBegun(round, stage) };
  });
}

/** The finished steps of earlier rounds, which are owed again once `undo --all` has gone back to the tree `since`. */
export function undoneSteps(run: RunState, since: string): OwedStep[] {
  const rounds = allRounds(run);
  const firstKept = rounds.findLastIndex(({ verdictBefore }) => verdictBefore === 'REJECT');
  return run.earlierRounds.flatMap((round, index) =>
    round.stages.flatMap((stage) => {
      if (!round.stepwise || index < firstKept || stage.step === null || stage.closed !== 'done') return [];
      const name = { round: index + 1, step: stage.step, title: round.plan.steps[stage.step - 1]?.title ?? '' };
      if (isDropped(run, name) || run.round.owed.some(isSameStep(name))) return [];
      const checks = checksLeft(round, { ...stage, closed: null });
      return owing(name, checks, filesOf(round.plan, stage) ?? ['**'], since);
    }),
  );
}

function owing(name: StepName, checks: Check[], files: string[], since: string): OwedStep {
  return { ...name, checks, ...(files.length > 0 && { unwritten: { files, since } }) };
}

/** `run` judges work that is there already, and the person skips a step so that it is not handed out again. */
function hasBegun({ stepwise, mismatched }: Round, stage: Stage): boolean {
  // Edits that do not fit would be refused again, and the fix plan's with them.
  if (mismatched.some((step) => step === stage.step)) return true;
  if (!stepwise || stage.closed !== null || stage.edits?.paths.length || stage.blocked) return true;
  if (stage.executed.length > 0 || stage.command?.isStarted) return true;
  // Checks that pass while none of the step's files has changed would pass again.
  if (stage.isUnchanged) return false;
  return stage.results.length > 0 || stage.firstFailedOn !== null || stage.isShared;
}

/** Of the checks that passed, one that expected a failure is not to last, and a risky one was approved to run once. */
function checksLeft(round: Round, stage: Stage): Check[] {
  const isOnlyBroken = stage.closed === 'done' && !hasFailed(stage);
  return ownChecks(round, stage).flatMap(({ command, expected, waived }, index) => {
    const hasPassed = stage.results[index]?.status === 'PASS';
    const isSpent = hasPassed && (isRed({ expected }) || findRisk(command ?? '') !== null);
    const stillHolds = isOnlyBroken && !stage.broken.some((broken) => broken.index === index);
    return waived !== undefined || isSpent || stillHolds ? [] : { command, expected };
  });
}
