import { posix } from 'node:path';
import type { Mismatch } from '../documents/edits/describe-mismatches.js';
import type { Bar, ReadFile } from '../documents/edits/edit.js';
import { coveredBy } from '../documents/edits/paths.js';
import type { StepToPlace } from '../documents/edits/place-step.js';
import { placeSteps } from '../documents/edits/place-steps.js';
import type { Placement } from '../documents/edits/placement.js';
import type { Bans } from '../documents/scope/bans.js';
import { bansIn } from '../run/progress/scope.js';
import { type Basis, forPlan, readShown, viewsBehind } from '../run/shown/record.js';
import type { RunState } from '../run/state.js';
import type { CarriedStep } from '../run/stored-values.js';
import { resolveEditPath } from '../workspace/gate/edit-path.js';
import { readForEdit } from '../workspace/gate/edits.js';
import type { Workspace } from '../workspace/workspace.js';
import { guardUnseenText } from './shown/refuse-unseen.js';

export interface NumberedStep {
  number: number;
  step: StepToPlace;
}

export interface PlacedEdits {
  /** Reads the working folder by the plan's paths. */
  read: ReadFile;
  placements: (Placement & { step: number })[];
  mismatches: Mismatch[];
  /** The files, from the root, of the refused edits whose current text the chat has not seen. */
  unseen: string[];
}

/** Where the plan's paths start, which of them Do not forbids, and which plan it is. */
interface Bounds {
  workdir: string;
  bans: Bans;
  basis: Basis;
  carried?: CarriedStep[];
}

/** Places the code of the run's unwritten steps, or of some of them. */
export function placeRunEdits(workspace: Workspace, run: RunState, steps = unwrittenSteps(run)): PlacedEdits {
  const basis = { run: run.id, message: run.message };
  return placeEditsIn(
    workspace,
    { workdir: run.settings.workdir, bans: bansIn(run), basis, carried: run.round.carried },
    steps,
  );
}

/** Places the code of the steps in the workspace's files, in memory. */
export function placeEditsIn(workspace: Workspace, bounds: Bounds, steps: NumberedStep[]): PlacedEdits {
  const read: ReadFile = (path) => readForEdit(workspace, posix.join(bounds.workdir, path));
  const { root } = workspace.repository;
  // Each step is placed again, as the first, when its turn comes.
  const known = viewsBehind(forPlan(readShown(root), bounds.basis), bounds.carried ?? [], steps[0]?.number ?? null);
  const guard = guardUnseenText(root, known);
  const placed = placeSteps(
    steps.map(({ step }) => step),
    read,
    barIn(workspace, bounds, guard),
  );
  const numberOf = (index: number) => steps[index]?.number ?? 0;
  const misfits = placed.flatMap(({ problems }) => problems.map(({ path }) => posix.join(bounds.workdir, path)));
  return {
    read,
    unseen: [...new Set([...guard.refused, ...misfits.filter(guard.isStale)])],
    placements: placed.map(({ placement }, index) => ({ ...placement, step: numberOf(index) })),
    mismatches: placed.flatMap(({ problems }, index) => problems.map((each) => ({ ...each, step: numberOf(index) }))),
  };
}

/** Holds the file that an edit would really change against Do not, the step's Files, and what the chat has seen. */
function barIn(workspace: Workspace, { workdir, bans }: Bounds, guard: ReturnType<typeof guardUnseenText>): Bar {
  return (path, { kind, files }) => {
    const fromRoot = resolveEditPath(workspace, posix.join(workdir, path), { followLast: kind !== 'delete' });
    const real = posix.relative(`/${workdir}`, `/${fromRoot}`);
    const subject =
      real.normalize() === path.normalize() ? 'The path' : `A symbolic link leads it to \`${real}\`, which`;
    if (bans.on(real).length > 0) return `${subject} is forbidden by Do not.`;
    if (!coveredBy(files)(real)) return `${subject} is not among the step's Files. List and edit that path.`;
    return guard.refuse(fromRoot, kind);
  };
}

/** The open steps with code that has not been written. `changed` are the paths that the current one has changed. */
export function unwrittenSteps({ round, hasAllPeriods }: RunState, changed: string[] = []): NumberedStep[] {
  return round.plan.steps.flatMap((step, index) => {
    const stage = round.stages[index];
    if (stage?.closed !== null || stage.edits !== null) return [];
    const count = stage.executed.length;
    const executed = { count, changed: count > 0 ? changed : [] };
    // Before format 3, a step's commands were prose, and the guard has not seen them.
    return { number: index + 1, step: hasAllPeriods ? { ...step, executed } : step };
  });
}
