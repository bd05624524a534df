import { posix } from 'node:path';
import type { Step } from '../documents/plan/schema.js';
import type { Mismatch } from '../edits/describe-mismatches.js';
import type { ReadFile } from '../edits/edit.js';
import type { Placement } from '../edits/placement.js';
import { rehearse } from '../edits/rehearse.js';
import type { RunState } from '../machine/state.js';
import { readForEdit } from '../workspace/gate/edits.js';
import type { Workspace } from '../workspace/workspace.js';

export interface NumberedStep {
  number: number;
  step: Step;
}

export interface Rehearsal {
  /** Reads the working folder by the plan's paths. */
  read: ReadFile;
  placements: (Placement & { step: number })[];
  mismatches: Mismatch[];
}

/** Places the code of the steps in the workspace's files, in memory. */
export function rehearseIn(workspace: Workspace, workdir: string, steps: NumberedStep[]): Rehearsal {
  const read: ReadFile = (path) => readForEdit(workspace, posix.join(workdir, path));
  const rehearsed = rehearse(
    steps.map(({ step }) => step),
    read,
  );
  const numberOf = (index: number) => steps[index]?.number ?? 0;
  return {
    read,
    placements: rehearsed.map(({ placement }, index) => ({ ...placement, step: numberOf(index) })),
    mismatches: rehearsed.flatMap(({ problems }, index) =>
      problems.map((each) => ({ ...each, step: numberOf(index) })),
    ),
  };
}

/** The open steps whose code has not been written. */
export function unwrittenSteps({ round }: RunState): NumberedStep[] {
  return round.plan.steps.flatMap((step, index) => {
    const stage = round.stages[index];
    return stage?.closed === null && stage.edits === null ? { number: index + 1, step } : [];
  });
}
