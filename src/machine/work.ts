import type { Check } from '../documents/plan/schema.js';
import type { CheckRecord } from './events.js';
import { haltOf } from './halt.js';
import { awaitsClaim, checksOf, doNotOf, failureIn, filesOf } from './progress.js';
import type { RunState, Stage } from './state.js';

/** The current step, whole, with what stands in its way. `step` is `null` for Final acceptance. */
export interface Work {
  step: number | null;
  title: string;
  /** The folder that files and commands start from; empty for the repository root. */
  workdir: string;
  files: string[] | null;
  change: string;
  verify: Check[];
  doNot: string[];
  stopConditions: string[];
  /** Failed attempts since the last retry. */
  failures: number;
  obstacle: Obstacle | null;
  /** Why the step waits for a person. */
  halted: string | null;
}

export type Obstacle =
  | { kind: 'failure'; check: CheckRecord }
  | { kind: 'scope'; outside: string[]; forbidden: string[] }
  | { kind: 'manual-check' };

const FINAL_CHANGE = 'Every step is finished. Change only what it takes for the checks below to pass.';

export function workOf(state: RunState, stage: Stage): Work {
  const { plan } = state.round;
  const planned = stage.step === null ? undefined : plan.steps[stage.step - 1];
  return {
    step: stage.step,
    title: planned?.title ?? 'Final acceptance',
    workdir: state.settings.workdir,
    files: filesOf(plan, stage),
    change: planned?.change ?? FINAL_CHANGE,
    verify: checksOf(plan, stage),
    doNot: doNotOf(state),
    stopConditions: plan.stopConditions,
    failures: stage.failures,
    obstacle: obstacleOf(state, stage),
    halted: haltOf(stage)?.message ?? null,
  };
}

export function obstacleOf({ round }: RunState, stage: Stage): Obstacle | null {
  if (stage.blocked) return { kind: 'scope', ...stage.blocked };
  const check = failureIn(stage.results);
  if (check) return { kind: 'failure', check };
  return awaitsClaim(round.plan, stage) ? { kind: 'manual-check' } : null;
}
