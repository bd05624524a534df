import type { Check, Plan } from '../../documents/plan/schema.js';
import type { CheckRecord } from '../events.js';
import { dueChecks } from '../owed/earlier-checks.js';
import type { RunState, Stage } from '../state.js';
import { haltOf } from './halt.js';
import { appliedPaths, awaitsNote, doNotOf, failureIn, filesOf } from './phase.js';

/** The current step, whole, with what stands in its way. `step` is `null` for Final acceptance. */
export interface Work {
  step: number | null;
  title: string;
  /** The folder that files and commands start from; empty for the repository root. */
  workdir: string;
  files: string[] | null;
  change: string;
  verify: Check[];
  /** What the plan says to every step: its Goal, and its Context with the sections that the format does not know. */
  goal: string;
  context: string;
  doNot: string[];
  stopConditions: string[];
  /** The files that planrelay has already written from the step's own code. */
  applied: string[];
  /** The commands of the step's Change that planrelay has already run, if any. */
  executed?: string[];
  /** Failed attempts since the last retry. */
  failures: number;
  obstacle: Obstacle | null;
  /** Why the step waits for a person. */
  halted: string | null;
}

export type Obstacle =
  | { kind: 'failure'; check: CheckRecord }
  | { kind: 'scope'; outside: string[]; forbidden: string[] }
  | { kind: 'manual-check' }
  | { kind: 'unchanged' };

const FINAL_CHANGE = 'Every step is finished. Change only what it takes for the checks below to pass.';

export function workOf(state: RunState, stage: Stage): Work {
  const { plan } = state.round;
  const planned = stage.step === null ? undefined : plan.steps[stage.step - 1];
  // A step that an earlier round never began was written for that round's goal and context.
  const from = state.round.carried.find(({ step }) => step === stage.step)?.from;
  const home = (from && state.earlierRounds[from.round - 1]?.plan) ?? plan;
  return {
    step: stage.step,
    title: planned?.title ?? 'Final acceptance',
    workdir: state.settings.workdir,
    files: filesOf(plan, stage),
    change: planned?.change ?? FINAL_CHANGE,
    verify: dueChecks(state, stage).filter(({ round, waived }) => round === undefined && waived === undefined),
    goal: home.goal,
    context: contextOf(home),
    doNot: doNotOf(state),
    stopConditions: home.stopConditions,
    applied: appliedPaths(stage),
    ...(stage.executed.length > 0 && { executed: stage.executed.map(({ command }) => command) }),
    failures: stage.failures,
    obstacle: obstacleOf(state, stage),
    halted: haltOf(stage)?.message ?? null,
  };
}

export function obstacleOf({ round }: RunState, stage: Stage): Obstacle | null {
  if (stage.blocked) return { kind: 'scope', ...stage.blocked };
  const check = failureIn(stage.results);
  if (check) return { kind: 'failure', check };
  if (awaitsNote(round.plan, stage)) return { kind: 'manual-check' };
  return stage.isUnchanged ? { kind: 'unchanged' } : null;
}

function contextOf({ context, otherSections = [] }: Plan): string {
  return [context, ...otherSections.map(({ heading, body }) => `${heading}:\n\n${body}`)].filter(Boolean).join('\n\n');
}
