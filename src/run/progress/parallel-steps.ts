// Two workers share the working folder. A change belongs to the step that lists the file.
import { dependenciesOf } from '../../documents/scope/dependencies.js';
import { mayOverlap } from '../../documents/scope/overlap.js';
import { isLockfile } from '../../text/paths/lockfiles.js';
import { matchPaths } from '../../text/paths/path-patterns.js';
import type { RunState, Stage } from '../state.js';
import { filesOf } from './phase.js';
import { matchPlanPaths } from './scope.js';

/** The later open steps that may be worked on while `current` is. */
export function companionsOf(run: RunState, current: Stage): Stage[] {
  const { plan, stages, carried } = run.round;
  const open = stages.filter(({ step, closed }) => step !== null && closed === null);
  if (!open.includes(current) || !hasOwnFiles(run, current)) return [];
  return open.filter((stage, index) => {
    if (index === 0 || stage.step === null || !hasOwnFiles(run, stage)) return false;
    // Its "Depends on" has the numbers of another plan.
    if (carried.some(({ step }) => step === stage.step)) return false;
    const waitsFor = dependenciesOf(plan.steps, stage.step);
    // It would also overtake the open steps in between.
    return open.slice(0, index).every((earlier) => {
      const isAwaited = waitsFor.some((step) => step === earlier.step);
      return !isAwaited && !mayOverlap(filesOf(plan, earlier) ?? ['**'], filesOf(plan, stage) ?? []);
    });
  });
}

/** The other open steps whose work may lie in the folder already. */
export function sharersOf({ round }: RunState, stage: Stage): Stage[] {
  return round.stages.filter((other) => other.step !== stage.step && other.isShared && other.closed === null);
}

/** Matches the paths that belong to those steps. */
export function matchSharers(run: RunState, stage: Stage): (path: string) => boolean {
  return matchPlanPaths(
    run,
    sharersOf(run, stage).flatMap((other) => filesOf(run.round.plan, other) ?? []),
  );
}

/** Any worker's tools may write a lockfile or a generated file. */
function hasOwnFiles({ round, settings }: RunState, stage: Stage): boolean {
  const files = filesOf(round.plan, stage) ?? [];
  const isGenerated = matchPaths(settings.generated);
  return files.length > 0 && !files.some((file) => isLockfile(file) || isGenerated(file));
}
