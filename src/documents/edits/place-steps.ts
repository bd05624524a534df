import type { Bar, ReadFile } from './edit.js';
import { coveredBy, pathKey } from './paths.js';
import { placeInDrafts, type StepToPlace } from './place-step.js';
import type { Placement, Problem } from './placement.js';
import { keepDrafts } from './placing/drafts.js';
import type { Failure } from './placing/place-in-order.js';

interface StepForecast {
  /** Given the edits of the steps before. For a file that the executor changes first, it is only a forecast. */
  placement: Placement;
  /** The problems that stay whatever the executor or a command does in the steps before, and that follow from no earlier problem. */
  problems: Problem[];
}

/** Places the edits of all steps in order, in memory. The result has one entry for each step. */
export function placeSteps(steps: StepToPlace[], read: ReadFile, bar?: Bar): StepForecast[] {
  const open = keepDrafts(read);
  const openFiles: ((path: string) => boolean)[] = [];
  const failed: Failure[] = [];
  return steps.map((step) => {
    const { placement, failures, isOpen } = placeInDrafts(step, open, bar);
    const problems: Problem[] = [];
    for (const failure of failures) {
      const mayFitLater = failure.paths.some((path) => openFiles.some((covers) => covers(path)));
      const isCertain = !failure.sought || !(mayFitLater || failed.some((earlier) => followsFrom(failure, earlier)));
      if (isCertain) problems.push(failure.problem);
      failed.push(failure);
    }
    if (isOpen) openFiles.push(coveredBy(step.files));
    return { placement, problems };
  });
}

/** Whether an edit looks for a file or a line that only the earlier, failed edit would have written. */
function followsFrom({ problem, sought = [] }: Failure, earlier: Failure): boolean {
  if (!earlier.paths.map(pathKey).includes(pathKey(problem.path))) return false;
  const real = problem.nearest?.fileText;
  if (real === undefined) return true;
  const isItsWork = (core: string) =>
    earlier.problem.block.includes(core) && !earlier.sought?.join('\n').includes(core);
  return sought.map((text) => text.trim()).some((core) => !real.includes(core) && isItsWork(core));
}
