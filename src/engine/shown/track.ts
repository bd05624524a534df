import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { PlanrelayError } from '../../errors.js';
import type { Effect, PlacedStep } from '../../run/decide/decision.js';
import { roundNumber, stageOf } from '../../run/progress/phase.js';
import { matchPlanPaths } from '../../run/progress/scope.js';
import { forPlan, type ShownRecord, updateShown, viewsBehind } from '../../run/shown/record.js';
import { addView, compareView, type FileView, followChange, type Views } from '../../run/shown/view.js';
import { resolveEditPath } from '../../workspace/gate/edit-path.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import type { Session } from '../session.js';
import { digestAt } from './current-text.js';

type Rule = (view: FileView, digest: string) => FileView;

/**
 * Keeps the record of what the chat knows in step with an effect. The chat knows what its plan's steps make of a file,
 * and what a review's diff shows. It does not know what anyone changes in between, or while a check runs.
 */
export async function trackShown<Result>(
  session: Session,
  effect: Effect,
  perform: () => Promise<Result>,
): Promise<Result> {
  if (effect.type === 'start-round' && effect.carried.length > 0)
    update(session, ({ known, earlier }) => earlier.set(roundNumber(session.run), known));
  if (effect.type === 'write-edits') beforeEdits(session, effect.placed);
  if (effect.type === 'execute-command') reviseListed(session, effect.step, compareView);
  if (effect.type === 'run-checks' && isWithExecutor(session, effect.step))
    reviseListed(session, effect.step, followChange);
  const result = await perform();
  switch (effect.type) {
    case 'start-run':
    case 'start-round':
    case 'correct-plan':
      await afterLoading(session);
      break;
    case 'write-edits':
      afterEdits(session, effect.placed.step);
      break;
    case 'finish-edits':
      afterEdits(session, effect.step);
      break;
    case 'run-checks':
      if (isWithExecutor(session, effect.step)) reviseListed(session, effect.step, compareView);
      break;
    case 'execute-command':
      reviseListed(session, effect.step, followChange);
      break;
    case 'write-review':
      await afterReview(session, effect.tree);
      break;
  }
  return result;
}

/** A file of the plan that has no record was pasted, perhaps, and counts as shown as it is now. */
async function afterLoading(session: Session): Promise<void> {
  const { root, run } = session;
  const { readEdits } = await import('../../documents/edits/reading/read-edits.js');
  const exists = (path: string) => existsSync(join(root, run.settings.workdir, path));
  const planned = run.round.plan.steps.flatMap((step) => [
    ...(step.files ?? []),
    ...readEdits(step, exists).edits.flatMap((edit) => ('path' in edit ? edit.path : [])),
  ]);
  update(session, ({ known }) => {
    for (const file of realPaths(session, planned))
      if (!known.has(file)) known.set(file, { digests: [digestAt(root, file)], unseen: [] });
    revise(root, known, known.keys(), compareView);
    for (const [file, view] of known) known.set(file, { ...view, wasStaleAtLoad: view.hasDrifted });
  });
}

function beforeEdits(session: Session, { step, files }: PlacedStep): void {
  const written = realPaths(
    session,
    files.map(({ path }) => path),
  );
  updateFor(session, step, (known) => {
    revise(session.root, known, [...written, ...listedBy(session, step, known)], compareView);
    const before = new Map(known);
    for (const { path, renamedFrom } of files) {
      const [from = '', to] = renamedFrom ? realPaths(session, [renamedFrom, path]) : [];
      const view = before.get(from);
      if (view && to) known.set(to, view);
    }
  });
}

function afterEdits(session: Session, step: number | null): void {
  const written = realPaths(session, stageOf(session.run.round, step).edits?.paths ?? []);
  if (written.length > 0) updateFor(session, step, (known) => revise(session.root, known, written, followChange));
}

/** Whether the step was left to an executor. What has changed in its Files when its checks begin is then its work. */
function isWithExecutor({ run }: Session, step: number | null): step is number {
  const { edits, closed } = stageOf(run.round, step);
  return step !== null && closed === null && edits?.isComplete === false;
}

function reviseListed(session: Session, step: number, rule: Rule): void {
  updateFor(session, step, (known) => revise(session.root, known, listedBy(session, step, known), rule));
}

/** The diff leaves out the person's own edits and what git brought in, so those files stay as the chat last saw them. */
async function afterReview(session: Session, tree: string): Promise<void> {
  const { root, run } = session;
  const { start, adopted, incoming } = run.round;
  const leftOut = new Set([...adopted, ...incoming.paths]);
  const inDiff = (await changedPaths(session.snapshots(), start.tree, tree)).filter((file) => !leftOut.has(file));
  update(session, ({ known, sent }) => {
    for (const file of inDiff) {
      const view: FileView = known.get(file) ?? { digests: [], unseen: 'some' };
      const reviewed = followChange({ ...view, hasDrifted: view.wasStaleAtLoad }, digestAt(root, file));
      sent.set(file, addView(sent.get(file), { ...reviewed, isFromReview: true }));
    }
  });
}

function update({ root, run }: Session, change: (record: ShownRecord) => void): void {
  updateShown(root, (stored) => {
    const record = forPlan(stored, { run: run.id, message: run.message });
    change(record);
    return record;
  });
}

/** What a step does is known to the chat, and to the later steps of the plan that it came from. */
function updateFor(session: Session, step: number | null, change: (known: Views) => void): void {
  update(session, (record) => {
    for (const views of new Set([record.known, viewsBehind(record, session.run.round.carried, step)])) change(views);
  });
}

function revise(root: string, views: Views, files: Iterable<string>, rule: Rule): void {
  for (const file of new Set(files)) {
    const view = views.get(file);
    if (view) views.set(file, rule(view, digestAt(root, file)));
  }
}

function listedBy({ run }: Session, step: number, known: Views): string[] {
  return [...known.keys()].filter(matchPlanPaths(run, run.round.plan.steps[step - 1]?.files ?? []));
}

/** The files that a plan's paths lead to, from the root. A path that may not be edited leads to none. */
function realPaths(session: Session, paths: string[]): string[] {
  const workspace = session.snapshots();
  return [...new Set(paths)].flatMap((path) => {
    try {
      return resolveEditPath(workspace, posix.join(session.run.settings.workdir, path));
    } catch (error) {
      if (error instanceof PlanrelayError) return [];
      throw error;
    }
  });
}
