import type { Diagnostic } from '../diagnostic.js';
import { error, type Fault, place, warning } from '../parts/reading.js';
import type { Verification } from './schema.js';
import type { StepReading } from './step-results.js';
import type { CheckReading } from './verification.js';

const ONLY_AN_EXIT_CODE = /^exit (\d+)$/;
const UNOWNED_FAIL = warning(
  'contradiction',
  'This check is FAIL although every step is DONE. It names no step, so it is read as Final acceptance.',
  'Start the line with "Step 1:" and mark that step FAILED, or start it with "Final acceptance:".',
);

/**
 * Finds where a review contradicts itself. It is an error only where both statements cannot be true.
 * Unless `steps` is complete, a step that seems to be missing may be one that could not be read.
 */
export function findContradictions(steps: StepReading[], checks: CheckReading[], isComplete: boolean): Diagnostic[] {
  const numbered = new Map(steps.toReversed().map((step) => [step.number, step]));
  const diagnostics = steps.flatMap((step, index) => {
    const fault = judgeNumber(step.number, isComplete ? index + 1 : step.number, numbered.get(step.number) !== step);
    return fault ? [place(fault, step.block)] : [];
  });
  const isAllDone = isComplete && steps.every(({ value }) => value.status === 'DONE');
  for (const { value, block, row, isUnowned } of checks) {
    const step = numbered.get(value.step ?? -1);
    const hasOwner = value.step !== null && value.round === undefined && (step !== undefined || isComplete);
    const faults = [judgeExitCode(value), hasOwner ? judgeOwner(value, step) : undefined];
    if (isUnowned && value.status === 'FAIL' && isAllDone) faults.push(UNOWNED_FAIL);
    for (const fault of faults) if (fault) diagnostics.push(place(fault, block, row.index));
  }
  return diagnostics;
}

function judgeNumber(number: number, position: number, isRepeated: boolean): Fault | undefined {
  const hint = 'List each step of the plan once, in order, from Step 1.';
  if (isRepeated) return error('contradiction', `Step ${number} has more than one result.`, hint);
  if (number === position) return undefined;
  return warning('step-order', `Step ${number} is listed in place ${position}, and is read as step ${position}.`, hint);
}

function judgeOwner(check: Verification, step: StepReading | undefined): Fault | undefined {
  if (!step) {
    const message = `This check belongs to step ${check.step}, which Step results does not list.`;
    return error('contradiction', message, `Add: - Step ${check.step} (title) → DONE, FAILED or NOT RUN`);
  }
  if (check.status !== 'FAIL' || step.value.status === 'FAILED') return undefined;
  const report = step.value.status === 'DONE' ? error : warning;
  const message = `This check is FAIL, but step ${check.step} is ${step.value.status}.`;
  return report('contradiction', message, `Mark step ${check.step} FAILED, or repair it and run the check again.`);
}

function judgeExitCode({ status, exitCode, expected }: Verification): Fault | undefined {
  if (exitCode === null) return undefined;
  if (status === 'NOT RUN') {
    const message = `This check is NOT RUN, but it has the exit code ${exitCode}.`;
    return error('contradiction', message, 'Give the status of the run, or remove the exit code.');
  }
  if (status === 'PASS' && exitCode !== 0 && expected === '') {
    const message = `This check is PASS with exit ${exitCode}, and does not say that a failure was expected.`;
    return warning('contradiction', message, `Mark it FAIL, or add "Expected: exit ${exitCode}".`);
  }
  const wanted = ONLY_AN_EXIT_CODE.exec(expected)?.[1];
  if (status !== 'PASS' || wanted === undefined || Number(wanted) === exitCode) return undefined;
  return error(
    'contradiction',
    `This check is PASS with exit ${exitCode}, but exit ${wanted} was expected.`,
    'Mark it FAIL.',
  );
}
