import type { StepResult, Verification } from '../documents/review-request/schema.js';
import { printableLine } from '../text/printable.js';
import { checksOf, hasFailed, hasFailure, inheritedChecks, isProven } from './progress.js';
import type { Round, RunState, Stage } from './state.js';

/** The status of each step, from its checks alone. */
export function stepResultsOf(round: Round): StepResult[] {
  return round.stages.flatMap((stage) => {
    const step = stage.step === null ? undefined : round.plan.steps[stage.step - 1];
    return step ? [{ title: printableLine(step.title), ...standingOf(round, stage) }] : [];
  });
}

/** Every check of the plan in order, and then what earlier rounds left; NOT RUN where there is no result. */
export function verificationOf(state: RunState): Verification[] {
  const { plan, stages } = state.round;
  return stages.flatMap((stage) => {
    const checks = [...checksOf(plan, stage), ...(stage.step === null ? inheritedChecks(state) : [])];
    return checks.map((check, index): Verification => {
      const result = stage.results[index];
      if (!result) {
        return { step: stage.step, ...check, status: 'NOT RUN', exitCode: null, reason: whyNotRun(stage), output: '' };
      }
      const { durationMs: _durationMs, ...verification } = result;
      return verification;
    });
  });
}

function standingOf(round: Round, stage: Stage): Omit<StepResult, 'title'> {
  if (stage.closed === 'done') {
    if (hasFailed(stage)) return { status: 'FAILED', note: 'it passed at first, but fails on recheck' };
    if (!isProven(round.plan, stage)) return { status: 'DONE', note: 'unverified' };
    return { status: 'DONE', note: stage.firstFailedOn === null ? '' : 'passed after a repair' };
  }
  const skipped = stage.closed === 'skipped' && round.stepwise ? 'skipped by the person' : '';
  if (hasFailed(stage)) {
    const attempts =
      round.stepwise && stage.failures > 0 ? `${stage.failures} failed attempt${stage.failures === 1 ? '' : 's'}` : '';
    return { status: 'FAILED', note: [attempts, skipped].filter(Boolean).join(', then ') };
  }
  return { status: 'NOT RUN', note: skipped || (stage.results.length > 0 ? 'begun, not finished' : '') };
}

function whyNotRun(stage: Stage): string {
  if (hasFailure(stage.results)) return 'an earlier check failed';
  if (stage.closed === 'skipped') return 'the step was skipped';
  return stage.unfinished > 0 ? 'interrupted' : 'never reached';
}
