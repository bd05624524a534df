import type { Step } from '../plan/schema.js';
import type { Bar, ReadFile } from './edit.js';
import { coveredBy, pathKey } from './paths.js';
import { placeInDrafts } from './place-step.js';
import type { Placement, Problem } from './placement.js';
import { keepDrafts } from './placing/drafts.js';
import type { Failure } from './placing/place-in-order.js';

export interface RehearsedStep {
  /** Given the edits of the steps before. For a file that the executor changes first, it is only a forecast. */
  placement: Placement;
  /** The problems that stay whatever the executor does in the steps before, and that follow from no earlier problem. */
  problems: Problem[];
}

/** Places the edits of all steps in order, in memory. The result has one entry for each step. */
export function rehearse(steps: Step[], read: ReadFile, bar?: Bar): RehearsedStep[] {
  const open = keepDrafts(read);
  const leftToExecutor: ((path: string) => boolean)[] = [];
  const failed: Failure[] = [];
  return steps.map((step) => {
    const { placement, failures } = placeInDrafts(step, open, bar);
    const problems: Problem[] = [];
    for (const failure of failures) {
      const mayFitLater = failure.paths.some((path) => leftToExecutor.some((covers) => covers(path)));
      const isCertain = !failure.sought || !(mayFitLater || failed.some((earlier) => followsFrom(failure, earlier)));
      if (isCertain) problems.push(failure.problem);
      failed.push(failure);
    }
    if (needsExecutor(step, placement, failures)) leftToExecutor.push(coveredBy(step.files));
    return { placement, problems };
  });
}

/** Whether the step would be incomplete even if all its edits fitted. */
function needsExecutor({ files }: Step, placement: Placement, failures: Failure[]): boolean {
  if (failures.length === 0 || placement.unplaced.length > 0) return !placement.complete;
  const aimedAt = [...placement.files.map(({ path }) => path), ...failures.flatMap(({ paths }) => paths)];
  return files?.some((entry) => !aimedAt.some(coveredBy([entry]))) ?? false;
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
