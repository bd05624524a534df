import type { Plan, Step } from '../../documents/plan/schema.js';
import type { RunState } from '../state.js';
import { phaseOf } from './phase.js';

/** Whether edits did not fit, so that the next plan corrects this round's instead of starting another. */
export function awaitsCorrection(state: RunState | null): state is RunState {
  return state?.ended === null && state.round.hasMismatch && phaseOf(state) !== 'in_review';
}

/** The round's plan with `correction` in the place of its unfinished steps. `kept` counts the steps that stay. */
export function correctPlan({ round }: RunState, correction: Plan): { plan: Plan; kept: number } {
  const { plan, stages } = round;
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
  return { plan: { ...correction, goal: plan.goal, doNot, steps }, kept: finished.length };
}
