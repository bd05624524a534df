import type { Check } from '../../documents/plan/schema.js';
import type { CheckRecord } from '../events.js';
import type { Round, RunState, Stage } from '../state.js';
import { checksOf } from './phase.js';

/** A check as it is to be run: with the person's correction, or with the earlier round that it comes from. */
export interface DueCheck extends Check {
  round?: number;
  /** Why the person let it go. */
  waived?: string;
}

/** The stage's own checks and, for Final acceptance, those that earlier rounds left. */
export function dueChecks(run: RunState, stage: Stage): DueCheck[] {
  const own = checksOf(run.round.plan, stage).map((check, index) => ({ ...check, ...stage.amendments[index]?.change }));
  return stage.step === null ? [...own, ...inheritedChecks(run)] : own;
}

/** The Final acceptance commands of earlier rounds that this round does not repeat. */
function inheritedChecks({ earlierRounds, round }: RunState): DueCheck[] {
  return earlierRounds
    .flatMap(({ plan, stages }, index) =>
      plan.finalAcceptance.map((check, at) => ({
        ...check,
        ...stages.at(-1)?.amendments[at]?.change,
        round: index + 1,
      })),
    )
    .filter((check, index, all) => check.command !== null && all.findIndex(isSameAs(check)) === index)
    .filter((check) => !('waived' in check) && !round.plan.finalAcceptance.some(isSameAs(check)));
}

/** A step stops at its first failure. The rest of Final acceptance still says what holds. */
export function runsAfterFailure({ step }: Stage, { round }: DueCheck): boolean {
  return step === null && round === undefined;
}

/** Each time that the same check has failed in the run, latest first. */
export function earlierFailuresOf({ earlierRounds, round }: RunState, check: Check): Round['failures'] {
  return [...earlierRounds, round]
    .flatMap(({ failures }) => failures)
    .filter(({ result }) => isSameAs(check)(result))
    .reverse();
}

/** Whether a check of an earlier round succeeded in that round, and the architect did not reject that work. */
export function succeededInItsRound({ earlierRounds, round }: RunState, check: DueCheck): boolean {
  if (check.round === undefined) return false;
  const verdict = (earlierRounds[check.round] ?? round).verdictBefore;
  const result = earlierRounds[check.round - 1]?.stages.at(-1)?.results.find(isSameAs(check));
  return verdict !== 'REJECT' && result !== undefined && hasSucceeded(result);
}

export function hasSucceeded({ status, exitCode }: CheckRecord): boolean {
  return exitCode === 0 && status !== 'FAIL';
}

/** Only the exit code counts: later work may well outgrow a count or a text. */
export function hasStoppedSucceeding({ status, exitCode }: CheckRecord): boolean {
  return exitCode !== 0 && status !== 'PASS';
}

function isSameAs({ command, expected }: Check): (other: Check) => boolean {
  return (other) => other.command === command && other.expected === expected;
}
