import { expectsFailure, readExpectation } from '../../checks/expectations/expectation.js';
import type { Check } from '../../documents/plan/schema.js';
import type { CheckRecord } from '../events.js';
import type { Round, RunState, Stage } from '../state.js';
import { allRounds, checksOf } from './phase.js';

/** A check as it is to be run: with the person's correction, or with the earlier round and step that it comes from. */
export interface DueCheck extends Check {
  round?: number;
  step?: number | null;
  /** Why the person let it go. */
  waived?: string;
}

/** The checks that the plan gives the stage, with the person's corrections. */
export function ownChecks({ plan }: Round, stage: Stage): DueCheck[] {
  return checksOf(plan, stage).map((check, index) => ({ ...check, ...stage.amendments[index]?.change }));
}

/** A step stops at its first failure. The rest of Final acceptance still says what holds. */
export function runsAfterFailure({ step }: Stage, { round }: DueCheck): boolean {
  return step === null && round === undefined;
}

/** Each time that the same check has failed in the run, latest first. */
export function earlierFailuresOf(run: RunState, check: Check): Round['failures'] {
  return allRounds(run)
    .flatMap(({ failures }) => failures)
    .filter(({ result }) => isSameAs(check)(result))
    .reverse();
}

export function hasSucceeded({ status, exitCode }: CheckRecord): boolean {
  return exitCode === 0 && status !== 'FAIL';
}

/** Only the exit code counts: later work may well outgrow a count or a text. */
export function hasStoppedSucceeding({ status, exitCode }: CheckRecord): boolean {
  return exitCode !== 0 && status !== 'PASS';
}

/** Whether the check is meant to fail. */
export function isRed({ expected }: Pick<Check, 'expected'>): boolean {
  return expectsFailure(readExpectation(expected));
}

export function isGreen(check: DueCheck): boolean {
  return check.command !== null && check.waived === undefined && !isRed(check);
}

export function isSameAs({ command, expected }: Check): (other: Check) => boolean {
  return (other) => other.command === command && other.expected === expected;
}
