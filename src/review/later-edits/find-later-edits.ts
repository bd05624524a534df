import { isTestFile } from '../../checks/runners/test-files.js';
import { codeSpan } from '../../documents/markdown/write.js';
import { currentStage, filesOf, hasFailed, nameOf } from '../../run/progress/phase.js';
import { matchPlanPaths } from '../../run/progress/scope.js';
import type { RunState, Stage } from '../../run/state.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import type { ReviewSource } from '../source.js';

/** An edit of which the Diff has only the outcome. */
export interface LaterEdit {
  from: string;
  to: string;
  only: string[];
  /** An edit that the plan ordered is worth a word only if it is to a test. */
  isOrdered(path: string): boolean;
  /** The sentence about some of its paths. */
  describe(paths: string[]): string;
  editor: string;
  /** The steps whose files these are. */
  owners: Stage['step'][];
}

interface VerifiedStage {
  stage: Stage;
  owns(path: string): boolean;
}

/** The edits to a file after its step was verified, to a test after it had failed, and between two rounds. */
export async function findLaterEdits(source: ReviewSource, tree: string): Promise<LaterEdit[]> {
  const { run } = source;
  const edits = run.round.stepwise ? [await findGap(source), ...(await findInStages(source, tree))] : [];
  if (source.standsAlone) edits.push(await findOverEarlierRounds(source, tree));
  return edits.filter(({ only }) => only.length > 0);
}

/** What changed between the last round's review and this round's start is the work of neither. */
async function findGap({ run: { earlierRounds, round }, workspace }: ReviewSource): Promise<LaterEdit> {
  const to = round.start.tree;
  const from = earlierRounds.at(-1)?.review?.rebased ?? to;
  const adopted = new Set(round.adopted);
  const only = (await changedPaths(workspace, from, to)).filter((path) => !adopted.has(path));
  const describe = (paths: string[]) =>
    `${list(paths)} changed between the last review and the start of this round. That may be the person's own work.`;
  return { from, to, only, isOrdered: () => false, describe, editor: '', owners: [] };
}

/** A Diff of all rounds does not show what this one took out of the tests that an earlier one wrote. */
async function findOverEarlierRounds({ run, workspace }: ReviewSource, to: string): Promise<LaterEdit> {
  const from = run.round.start.tree;
  const earlier = new Set(await changedPaths(workspace, run.base, from));
  const only = (await changedPaths(workspace, from, to)).filter((path) => earlier.has(path));
  const describe = (paths: string[]) => `This round edited ${list(paths)}, which an earlier round had edited too.`;
  return { from, to, only, isOrdered: () => true, describe, editor: '', owners: [] };
}

async function findInStages(source: ReviewSource, tree: string): Promise<LaterEdit[]> {
  const { run, workspace } = source;
  const isTest = (path: string) => isTestFile(path) || source.oldTests.some(({ paths }) => paths.includes(path));
  const edits: LaterEdit[] = [];
  const verified: VerifiedStage[] = [];
  const writtenByChecks = new Set(run.writtenByChecks);
  for (const stage of inOrderOfWork(run)) {
    const [from, to] = [stage.start.tree, stage.step === null ? tree : (stage.end ?? tree)];
    const isOwn = matchOwnWork(run, stage);
    // The end of a closed stage already leaves out what another worker did.
    const changed = (await changedPaths(workspace, from, to)).filter((path) => stage.closed !== null || isOwn(path));
    edits.push({ from, to, ...editAfterChecks(run, stage, changed, verified) });
    if (stage.firstFailedOn !== null && stage.step !== null) {
      const repaired = await changedPaths(workspace, stage.firstFailedOn, to);
      edits.push({ from: stage.firstFailedOn, to, ...editAfterFailure(stage, repaired.filter(isOwn).filter(isTest)) });
    }
    const isListed = matchPlanPaths(run, filesOf(run.round.plan, stage) ?? []);
    const wasChanged = new Set(changed.filter((path) => !writtenByChecks.has(path)));
    if (stage.closed === 'done') verified.push({ stage, owns: (path) => isListed(path) || wasChanged.has(path) });
  }
  return edits;
}

/** The closed steps as they closed, then those that have been begun, or Final acceptance. */
function inOrderOfWork({ round }: RunState): Stage[] {
  const closed = round.stages.filter((stage) => stage.closed !== null).sort((a, b) => a.closedAfter - b.closedAfter);
  const current = currentStage(round);
  return [...closed, ...round.stages.filter((stage) => stage === current || (stage.isShared && stage.closed === null))];
}

/** While two steps share the folder, a change belongs to the one that lists the file. */
function matchOwnWork(run: RunState, stage: Stage): (path: string) => boolean {
  const { plan, stages } = run.round;
  if (!stage.isShared) return () => true;
  const isListed = matchPlanPaths(run, filesOf(plan, stage) ?? []);
  const shared = stages.filter(({ isShared }) => isShared).flatMap((each) => filesOf(plan, each) ?? []);
  const isShared = matchPlanPaths(run, shared);
  return (path) => isListed(path) || !isShared(path);
}

function editAfterChecks(run: RunState, stage: Stage, changed: string[], verified: VerifiedStage[]) {
  const earlier = verified.filter(({ owns }) => changed.some(owns));
  const ownersOf = (paths: string[]) => earlier.filter(({ owns }) => paths.some(owns)).map((owner) => owner.stage);
  const only = changed.filter((path) => earlier.some(({ owns }) => owns(path)));
  const editor = stage.step === null ? 'Work after the last step' : nameOf(stage);
  const isListed = matchPlanPaths(run, stage.step === null ? [] : (filesOf(run.round.plan, stage) ?? ['**']));
  const stillHolds = (owner: Stage) => owner.broken.length === 0 && !hasFailed(owner);
  return {
    only,
    isOrdered: (path: string) => isListed(path) && ownersOf([path]).every(stillHolds),
    describe: (paths: string[]) =>
      `${editor} edited ${list(paths)} after the checks of ${ownersOf(paths).map(nameOf).join(' and ')} had run.`,
    editor,
    owners: ownersOf(only).map(({ step }) => step),
  };
}

function editAfterFailure(stage: Stage, changed: string[]) {
  const editor = nameOf(stage);
  const describe = (paths: string[]) => `${editor} edited ${list(paths)} after its check had failed.`;
  return { only: changed, isOrdered: () => false, describe, editor, owners: [] };
}

function list(paths: string[]): string {
  return listPaths(paths, codeSpan);
}
