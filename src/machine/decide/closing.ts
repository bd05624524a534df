import { filesOf, stageOf } from '../progress.js';
import { matchPlanPaths } from '../scope.js';
import { matchSharers } from '../sharing.js';
import type { RunState, Stage } from '../state.js';
import type { Effect } from './decision.js';
import type { FileFacts } from './facts.js';

/** Closes a stage. Final acceptance is the last word on the round, so it notes the steps that left no work behind. */
export function close(run: RunState, files: FileFacts, { step }: Pick<Stage, 'step'>, how: 'done' | 'skipped'): Effect {
  const untouched = step === null && run.round.stepwise ? findUntouched(run, files.sinceRoundStart) : [];
  const leaveOut = files.sinceStageStart.filter(matchSharers(run, stageOf(run.round, step)));
  return { type: 'close-step', step, how, untouched, leaveOut };
}

/** Whether the stage lists files, and none of them is among `changed`. */
export function listsNoneOf(run: RunState, stage: Stage, changed: string[]): boolean {
  const listed = filesOf(run.round.plan, stage) ?? [];
  return listed.length > 0 && !changed.some(matchPlanPaths(run, listed));
}

/** A step whose Files are unspecified may have changed any file, but must have changed some. */
function findUntouched(run: RunState, changed: string[]): number[] {
  const written = new Set(run.writtenByChecks);
  const hasWork = changed.some((path) => !written.has(path));
  return run.round.stages.flatMap((stage) => {
    const isUntouched = filesOf(run.round.plan, stage) === null ? !hasWork : listsNoneOf(run, stage, changed);
    return stage.step !== null && stage.closed === 'done' && isUntouched ? stage.step : [];
  });
}
