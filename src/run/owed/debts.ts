import type { RunState } from '../state.js';
import type { CheckRecord, StepName } from '../stored-values.js';
import { type EarlierCheck, earlierChecks, historyOf } from './earlier-checks.js';
import { findRedTests } from './red-tests.js';
import { isDropped, isSameStep, openSteps } from './steps.js';

/** A step that the run still owes, and that the architect may drop. */
export interface Debt extends StepName {
  state: 'not-begun' | 'unfinished' | 'tests-red';
}

/** A check of an earlier round that has yet to pass. `index` is its place among the checks of Final acceptance. */
interface OwedCheck extends EarlierCheck {
  index: number;
  result: CheckRecord | undefined;
}

export function owedChecks(run: RunState): OwedCheck[] {
  const { plan, stages } = run.round;
  return earlierChecks(run).flatMap((check, at) => {
    const index = plan.finalAcceptance.length + at;
    const result = stages.at(-1)?.results[index];
    const { round, step, waived } = check;
    const isGivenUp = waived !== undefined || (step !== null && isDropped(run, { round, step }));
    return isGivenUp || result?.status === 'PASS' || historyOf(run, check) !== 'owed'
      ? []
      : { ...check, index, result };
  });
}

/** The owed steps whose work was never written, whatever their checks say. */
export function unwrittenDebts(run: RunState): StepName[] {
  return run.round.unwritten.filter((name) => !isDropped(run, name));
}

/** The owed steps, the oldest first. */
export function debtsOf(run: RunState): Debt[] {
  const checks = owedChecks(run);
  const earlier = run.round.owed.filter(({ round, step }) =>
    checks.some((check) => check.round === round && check.step === step),
  );
  const debts = [
    ...[...earlier, ...unwrittenDebts(run)].map((name) => debtOf(name, 'unfinished')),
    ...openSteps(run).map((open) => debtOf(open, open.hasBegun ? 'unfinished' : 'not-begun')),
    ...findRedTests(run).map((name) => debtOf(name, 'tests-red')),
  ];
  return debts
    .filter((debt, index) => debts.findIndex(isSameStep(debt)) === index)
    .sort((a, b) => a.round - b.round || a.step - b.step);
}

function debtOf({ round, step, title }: StepName, state: Debt['state']): Debt {
  return { round, step, title, state };
}
