import type { Check, Plan } from '../../documents/plan/schema.js';
import type { CheckRecord } from '../events.js';
import type { Round, RunState, Stage } from '../state.js';
import { type Halt, haltOf } from './halt.js';

export type Phase = 'idle' | 'executing' | 'halted' | 'finished' | 'in_review' | 'accepted';

export function phaseOf(state: RunState | null): Phase {
  if (!state) return 'idle';
  if (state.ended) return state.ended.how === 'accepted' ? 'accepted' : 'idle';
  if (state.round.review?.current) return 'in_review';
  const stage = currentStage(state.round);
  if (!stage || !state.round.stepwise) return 'finished';
  return haltOf(stage) ? 'halted' : 'executing';
}

export function roundNumber(state: RunState): number {
  return state.earlierRounds.length + 1;
}

export function firstRound({ earlierRounds, round }: RunState): Round {
  return earlierRounds[0] ?? round;
}

export function allRounds({ earlierRounds, round }: RunState): Round[] {
  return [...earlierRounds, round];
}

/** The run, if it is open and goes step by step. Finished work that was only checked gives way to any new plan. */
export function runUnderway(state: RunState | null | undefined): RunState | undefined {
  return state?.ended === null && state.round.stepwise ? state : undefined;
}

/** The run without the rounds after this one. */
export function asOfRound(run: RunState, round: Round): RunState {
  const index = run.earlierRounds.indexOf(round);
  return index < 0 ? run : { ...run, earlierRounds: run.earlierRounds.slice(0, index), round };
}

/** The stage to work on; none when all is finished. */
export function currentStage({ stages }: Round): Stage | undefined {
  return stages.find(({ closed }) => closed === null);
}

/** The current stage or, when all is finished, Final acceptance, which must run again after any edit. */
export function activeStage({ stages }: Round): Stage {
  return stages.reduce((found, stage) => (found.closed === null ? found : stage));
}

export function stageOf(round: Round, step: number | null): Stage {
  return round.stages.find((stage) => stage.step === step) ?? activeStage(round);
}

/** Why the round waits for a person, if it does. */
export function haltIn(round: Round): Halt | null {
  const stage = round.stepwise ? currentStage(round) : undefined;
  return stage ? haltOf(stage) : null;
}

export function nameOf({ step }: Pick<Stage, 'step'>): string {
  return step === null ? 'Final acceptance' : `Step ${step}`;
}

/** The same for a stage of any round. */
export function nameInRound({ step, round }: Pick<Stage, 'step'> & { round?: number | undefined }): string {
  return `${nameOf({ step })}${round === undefined ? '' : ` of round ${round}`}`;
}

export function checksOf(plan: Plan, { step }: Pick<Stage, 'step'>): Check[] {
  return step === null ? plan.finalAcceptance : (plan.steps[step - 1]?.verify ?? []);
}

/** The files that the stage may change: for Final acceptance, those of every step. `null` is unspecified. */
export function filesOf({ steps }: Plan, { step }: Pick<Stage, 'step'>): string[] | null {
  const own = step === null ? steps : steps.slice(step - 1, step);
  return own.some(({ files }) => files === null) ? null : [...new Set(own.flatMap(({ files }) => files ?? []))];
}

/** The first round's Do not list binds every later one. */
export function doNotOf(run: RunState): string[] {
  return [...new Set([...firstRound(run).plan.doNot, ...run.round.plan.doNot])];
}

/** The check that failed, if any. A check of an earlier round fails nothing. */
export function failureIn(results: CheckRecord[]): CheckRecord | undefined {
  return results.find(({ status, round }) => status === 'FAIL' && round === undefined);
}

export function hasFailure(results: CheckRecord[]): boolean {
  return failureIn(results) !== undefined;
}

/** Whether a command or a check of the stage fails, or did and the step never got past it. */
export function hasFailed({ step, results, closed, firstFailedOn, command }: Stage): boolean {
  if (command?.failure) return true;
  return hasFailure(results) || (step !== null && closed !== 'done' && firstFailedOn !== null);
}

export function failedSteps({ stages }: Round): Stage['step'][] {
  return stages.filter(hasFailed).map(({ step }) => step);
}

/** The stages of earlier rounds whose checks no longer hold. */
export function failingEarlier({ stages }: Round): { step: number | null; round: number }[] {
  const failing = (stages.at(-1)?.results ?? []).flatMap(({ status, step, round }) =>
    status === 'FAIL' && round ? { step, round } : [],
  );
  return [...new Map(failing.map((stage) => [nameInRound(stage), stage])).values()];
}

/** False for the review of a branch, whose only checks are those of Final acceptance. */
export function hasPlan({ branch }: Round): boolean {
  return branch?.hasPlan ?? true;
}

/** Whether the stage is closed on evidence alone. A plan's step with no check has none. */
export function isProven(round: Round, stage: Stage): boolean {
  const checks = checksOf(round.plan, stage);
  const lacksCheck = stage.step !== null && checks.length === 0 && hasPlan(round);
  if (stage.closed !== 'done' || lacksCheck) return false;
  return stage.broken.length === 0 && checks.every((_, index) => stage.results[index]?.status === 'PASS');
}

/** Whether only the executor's account of a manual check is still missing. */
export function awaitsNote(plan: Plan, stage: Stage): boolean {
  const isManual = checksOf(plan, stage).some(({ command }) => command === null);
  return isManual && stage.ran !== null && !hasFailure(stage.results) && !stage.hasNote;
}

/** Whether `apply` is the way to go on: it has been used in this round or, while no check has run, in the one before. */
export function isApplying({ round, earlierRounds }: RunState): boolean {
  const isBegun = round.stages.some(({ ran }) => ran !== null);
  const rounds = isBegun ? [round] : [round, ...earlierRounds.slice(-1)];
  return rounds.some(({ stages }) => stages.some(({ edits, executed }) => edits !== null || executed.length > 0));
}

/** The files that planrelay has written from the step's own code. */
export function appliedPaths({ executed, edits }: Stage): string[] {
  return [...new Set([...executed, ...(edits ? [edits] : [])].flatMap(({ paths }) => paths))];
}
