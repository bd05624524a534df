import type { StepResult, Verification } from '../../documents/review-request/schema.js';
import { printableLine } from '../../text/printable.js';
import { owedChecks } from '../owed/debts.js';
import { dueChecks } from '../owed/earlier-checks.js';
import type { Round, RunState, Stage } from '../state.js';
import { hasFailed, hasFailure, isProven } from './phase.js';

/** The status of each step, from its checks alone. */
export function stepResultsOf(round: Round): StepResult[] {
  return round.stages.flatMap((stage) => {
    const step = stage.step === null ? undefined : round.plan.steps[stage.step - 1];
    return step ? [{ title: printableLine(step.title), ...standingOf(round, stage) }] : [];
  });
}

/** Every check of the plan in order, and then what earlier rounds left; NOT RUN where there is no result. */
export function verificationOf(state: RunState): Verification[] {
  return state.round.stages.flatMap((stage) => {
    const checks = dueChecks(state, stage).map(({ waived: _waived, ...check }, index): Verification => {
      const result = stage.broken.find((each) => each.index === index)?.result ?? stage.results[index];
      if (!result) {
        return { step: stage.step, ...check, status: 'NOT RUN', exitCode: null, reason: whyNotRun(stage), output: '' };
      }
      const { durationMs: _durationMs, ...verification } = result;
      return verification;
    });
    if (!stage.command?.failure) return checks;
    const { durationMs: _durationMs, ...failedCommand } = stage.command.failure;
    return [failedCommand, ...checks];
  });
}

function standingOf(round: Round, stage: Stage): Omit<StepResult, 'title'> {
  if (stage.closed === 'done') {
    if (hasFailed(stage)) return { status: 'FAILED', note: 'it passed at first, but fails on recheck' };
    if (round.untouched.some((step) => step === stage.step))
      return { status: 'DONE', note: 'unverified: none of its files changed' };
    if (!isProven(round, stage) || Object.keys(stage.amendments).length > 0)
      return { status: 'DONE', note: 'unverified' };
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
  if (stage.command?.failure) return "the step's command failed";
  if (hasFailure(stage.results)) return 'an earlier check failed';
  if (stage.closed === 'skipped') return 'the step was skipped';
  return stage.unfinished > 0 ? 'interrupted' : 'never reached';
}

/** How many of the plan's checks failed, and how many that were reached need a reader. */
export function countResults(state: RunState): { failed: number; needReview: number } {
  const own = state.round.stages.flatMap(({ results, broken, command }) => [
    ...results,
    ...broken.map(({ result }) => result),
    ...(command?.failure ? [command.failure] : []),
  ]);
  const counted = own.filter(({ round }) => round === undefined);
  return {
    failed: counted.filter(({ status }) => status === 'FAIL').length,
    needReview:
      counted.filter(({ status }) => status === 'UNJUDGED' || status === 'NOT RUN').length +
      state.round.brokenRounds.length +
      owedChecks(state).filter(({ result }) => result).length,
  };
}
