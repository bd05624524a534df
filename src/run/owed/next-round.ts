import type { Plan, Step } from '../../documents/plan/schema.js';
import type { RunState } from '../state.js';
import type { CarriedStep, OwedStep, StepName } from '../stored-values.js';
import { findRepeat, hasCommand } from './repeats.js';
import { isDropped, isSameStep, type OpenStep, openSteps } from './steps.js';

/** A round's plan, with all that it takes over from the rounds before. */
export interface NextRound {
  plan: Plan;
  carried: CarriedStep[];
  owed: OwedStep[];
}

/** The round that a fix plan starts. Steps that never began follow its own, and unfinished ones leave their checks. */
export function planNextRound(run: RunState, fix: Plan, drops: StepName[]): NextRound {
  const isKept = (name: StepName) => !isDropped(run, name) && !drops.some(isSameStep(name));
  const owed = run.round.owed.filter(isKept);
  return takeOver(run, { plan: fix, carried: [], owed }, fix.steps, openSteps(run).filter(isKept));
}

/** Adds open steps of the run's latest round to `next`, as far as `newSteps` do not repeat them. One that loses its
 * number in this round is owed under the name that it came `from`. */
export function takeOver(
  { round }: RunState,
  next: NextRound,
  newSteps: Step[],
  open: (OpenStep & { from?: CarriedStep['from'] })[],
): NextRound {
  const [steps, carried, owed] = [[...next.plan.steps], [...next.carried], [...next.owed]];
  for (const { hasBegun, checks, unwritten, from, ...name } of open) {
    const old = round.plan.steps[name.step - 1];
    if (!old) continue;
    const repeat = findRepeat(old, round.plan.steps, newSteps);
    if (!hasBegun && !repeat) {
      const { label: _label, ...step } = old;
      const first = round.carried.find((each) => each.step === name.step)?.from;
      carried.push({ step: steps.push(step), from: first ?? { round: name.round, step: name.step } });
      continue;
    }
    // A step that only looks like a repeat must not make the work of the old one vanish.
    const left = repeat && !hasBegun ? checks.filter(({ command }) => !hasCommand(repeat, command)) : checks;
    if (left.length > 0) owed.push({ ...name, ...from, checks: left, ...(!repeat && unwritten && { unwritten }) });
    else if (!repeat && old.verify.length === 0) owed.push({ ...name, ...from, checks: [IS_FINISHED] });
  }
  return { plan: { ...next.plan, steps }, carried, owed };
}

/** No command can tell whether a step with no check is done. */
const IS_FINISHED = { command: null, expected: 'The step is finished' };
