import { expectsFailure, readExpectation } from '../../checks/expectations/expectation.js';
import { findRisk } from '../../checks/guard/risk.js';
import type { Check } from '../../documents/plan/schema.js';
import { ownChecks } from '../progress/checks.js';
import { hasFailed, roundNumber } from '../progress/phase.js';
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
    return isDropped(run, name) ? [] : { ...name, checks: checksLeft(round, stage), hasBegun: hasBegun(round, stage) };
  });
}

/** `run` judges work that is there already, and the person skips a step so that it is not handed out again. */
function hasBegun({ stepwise }: Round, stage: Stage): boolean {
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
    const isSpent = hasPassed && (expectsFailure(readExpectation(expected)) || findRisk(command ?? '') !== null);
    const stillHolds = isOnlyBroken && !stage.broken.some((broken) => broken.index === index);
    return waived !== undefined || isSpent || stillHolds ? [] : { command, expected };
  });
}
