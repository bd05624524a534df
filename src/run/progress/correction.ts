import type { Plan, Step } from '../../documents/plan/schema.js';
import { type NextRound, takeOver } from '../owed/next-round.js';
import { isSameStep, openSteps } from '../owed/steps.js';
import type { RunState } from '../state.js';
import type { StepName } from '../stored-values.js';
import { phaseOf } from './phase.js';

/** Whether edits did not fit, so that the next plan corrects this round's instead of starting another. */
export function awaitsCorrection(state: RunState | null): state is RunState {
  return state?.ended === null && state.round.hasMismatch && phaseOf(state) !== 'in_review';
}

/**
 * The round's plan with `correction` in the place of its unfinished steps. `kept` counts the steps that stay. A step from
 * an earlier round is no part of the plan that the architect corrects, so it stays owed.
 */
export function correctPlan(run: RunState, correction: Plan, drops: StepName[] = []): NextRound & { kept: number } {
  const { plan, stages, carried, owed } = run.round;
  const finished = plan.steps.slice(
    0,
    stages.findIndex(({ closed }) => closed === null),
  );
  // An architect may send the whole plan again.
  const isRepeat = (step: Step) =>
    finished.some(({ change, files }) => change === step.change && String(files) === String(step.files));
  const fresh = correction.steps.filter((step) => !isRepeat(step));
  const doNot = [...new Set([...plan.doNot, ...correction.doNot])];
  const steps = [...finished, ...fresh.map(({ label: _label, ...step }) => step)];
  const isKept = (name: StepName) => !drops.some(isSameStep(name));
  const corrected = {
    plan: { ...correction, goal: plan.goal, doNot, steps },
    carried: carried.filter(({ step }) => step <= finished.length),
    owed: owed.filter(isKept),
  };
  const open = openSteps(run)
    .filter((name) => name.step > finished.length && isKept(name))
    .flatMap((name) => {
      const from = carried.find(({ step }) => step === name.step)?.from;
      return from ? { ...name, from } : [];
    });
  return { ...takeOver(run, corrected, fresh, open), kept: finished.length };
}
