import { kindOf } from '../../checks/programs/kind.js';
import { readCommandLine } from '../../checks/shell/command-line.js';
import { mayOverlap } from '../../documents/scope/overlap.js';
import { matchSharers } from '../progress/parallel-steps.js';
import { checksOf, filesOf, stageOf } from '../progress/phase.js';
import { matchPlanPaths } from '../progress/scope.js';
import type { RunState, Stage } from '../state.js';
import type { Effect } from './decision.js';
import type { FileFacts } from './facts.js';

/** Closes a stage. Final acceptance is the last word on the round, so it notes the steps that left no work behind. */
export function close(run: RunState, files: FileFacts, { step }: Pick<Stage, 'step'>, how: 'done' | 'skipped'): Effect {
  const stage = stageOf(run.round, step);
  // With no base, a part of finished work may be committed already.
  const hasKnownStart = run.round.stepwise || run.round.branch?.hasPlan;
  return {
    type: 'close-step',
    step,
    how,
    didWork: !listsNoneOf(run, stage, files.sinceStageStart),
    untouched: step === null && hasKnownStart ? findUntouched(run, files) : [],
    leaveOut: files.sinceStageStart.filter(matchSharers(run, stage)),
  };
}

/** Whether the stage lists files, and none of them is among `changed`. */
export function listsNoneOf(run: RunState, stage: Stage, changed: string[]): boolean {
  const listed = filesOf(run.round.plan, stage) ?? [];
  return listed.length > 0 && !changed.some(matchPlanPaths(run, listed));
}

function findUntouched(run: RunState, files: FileFacts): number[] {
  const written = new Set(run.writtenByChecks);
  // A step whose Files are unspecified may have changed any file, but must have changed some.
  const hasWork = files.sinceRoundStart.some((path) => !written.has(path));
  const isUntouched = (stage: Stage): boolean => {
    if (filesOf(run.round.plan, stage) === null) return !hasWork && !hasFormatted(run, stage, files);
    return listsNoneOf(run, stage, files.sinceRoundStart) && !wasChangedBack(run, stage, files);
  };
  return run.round.stages.flatMap((stage) =>
    stage.step !== null && stage.closed === 'done' && isUntouched(stage) ? stage.step : [],
  );
}

/** What a formatter wrote is no report, but the step's work. */
function hasFormatted({ round }: RunState, stage: Stage, { sinceRoundStart }: FileFacts): boolean {
  const commands = checksOf(round.plan, stage).flatMap(({ command }) => readCommandLine(command ?? ''));
  return sinceRoundStart.length > 0 && commands.some((command) => kindOf(command) === 'formats');
}

/** One step may add a file that another removes. What is taken back after the last step was not planned so. */
function wasChangedBack(run: RunState, stage: Stage, { sinceStageStart }: FileFacts): boolean {
  const { plan, stages } = run.round;
  const sharesFiles = (other: Stage) =>
    other !== stage && mayOverlap(filesOf(plan, other) ?? [], filesOf(plan, stage) ?? []);
  return (
    stage.didWork &&
    stages.some((other) => other.didWork && sharesFiles(other)) &&
    listsNoneOf(run, stage, sinceStageStart)
  );
}
