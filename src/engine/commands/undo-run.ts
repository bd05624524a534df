import { PlanrelayError } from '../../errors.js';
import type { Baseline } from '../../run/events.js';
import { matchSharers, sharersOf } from '../../run/progress/parallel-steps.js';
import { activeStage, nameOf } from '../../run/progress/phase.js';
import type { Stage } from '../../run/state.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { bringBack, type Restored, restore } from '../../workspace/restore/restore.js';
import { saveRestorePoint } from '../../workspace/restore/restore-point.js';
import { graftBaseline } from '../baselines.js';
import type { RunOptions } from '../options.js';
import { type RunReport, report } from '../report/report.js';
import { serve } from '../serve.js';
import { type Session, withSession } from '../session.js';
import { checkOptions } from './check-options.js';

export interface UndoOptions extends RunOptions {
  /** Go back to the start of the run, not of the current step. */
  all?: boolean | undefined;
  /** Bring back what the last undo discarded. */
  redo?: boolean | undefined;
}

/** Restores the files to the start of the current step, or of the run. */
export async function undoRun(options: UndoOptions = {}): Promise<RunReport> {
  checkOptions(options);
  return withSession(options, async (session) => {
    if (options.all && options.redo) {
      throw new PlanrelayError('USAGE', '--all and --redo cannot be combined', { hint: 'choose one of the two' });
    }
    const origin = session.run.origin?.start.point;
    if (!origin) {
      throw new PlanrelayError('USAGE', '`run` judged work that was already done, so it has no start to go back to', {
        hint: 'use git to discard that work',
      });
    }
    const { results } = await serve(session, { type: 'prepare-undo' });
    const start = session.run.origin?.start.point ?? origin;
    const notices = await (options.redo ? redo(session) : undo(session, start, options.all ?? false));
    return report(session, { notices: [...results.notices, ...notices] });
  });
}

async function undo(session: Session, origin: string, all: boolean): Promise<string[]> {
  const { run } = session;
  const stage = activeStage(run.round);
  const target = await spare(session, all && run.origin ? run.origin.start : stage.start, all ? undefined : stage);
  const result = await restore(session.snapshots(), {
    target: target.point ?? origin,
    origin,
    onKept: ({ point, from }) =>
      session.record({ type: 'undo-started', all, discards: { point, from, to: target.tree } }),
  });
  const changedFiles = result.restored.length + result.removed.length > 0;
  await session.record({ type: 'undo-ended', changedFiles });
  const start = `the start of ${all ? 'the run' : nameOf(stage)}`;
  const left =
    run.mixedPaths.length > 0
      ? [`Left as they are, since git brought in changes there: ${listPaths(run.mixedPaths)}`]
      : [];
  if (!changedFiles) return [`Nothing to undo: the files are as they were at ${start}.`, ...left];
  return [
    `The files are back at ${start}. \`undo --redo\` brings back what this discarded.`,
    ...left,
    ...listChanges(result),
    ...warnOfMove(result),
  ];
}

async function redo(session: Session): Promise<string[]> {
  const last = session.run.discarded.at(-1);
  if (!last) throw new PlanrelayError('USAGE', 'no undo has discarded anything', { hint: 'run `planrelay status`' });
  const { earlierRounds, round, mixedPaths } = session.run;
  const result = await bringBack(session.snapshots(), {
    point: last.point,
    to: last.to,
    // A pull since the undo is not to be taken back.
    toMerge: [...mixedPaths, ...[...earlierRounds, round].flatMap(({ incoming }) => incoming.paths)],
    onKept: ({ point, from, holdsNewWork }) =>
      session.record({ type: 'redo-started', discards: holdsNewWork ? { point, from, to: last.from } : null }),
  });
  await session.record({ type: 'redo-ended' });
  const swap = result.holdsNewWork ? ' That replaced newer edits; `undo --redo` again brings those back.' : '';
  return [`What the undo discarded is back.${swap}`, ...listChanges(result)];
}

function listChanges({ restored, removed }: Restored): string[] {
  return Object.entries({ Restored: restored, Removed: removed })
    .filter(([, paths]) => paths.length > 0)
    .map(([verb, paths]) => `${verb}: ${listPaths(paths)}`);
}

/** An ignored file that was moved looks like a new one, so the undo has removed it. */
function warnOfMove({ missing, removed }: { missing: string[]; removed: string[] }): string[] {
  if (missing.length === 0 || removed.length === 0) return [];
  const gone = `Some ignored paths are gone, which \`undo\` cannot bring back: ${listPaths(missing)}.`;
  return [`${gone} If one was moved to a path that is now removed, \`undo --redo\` returns it.`];
}

/** `start`, but for the files that git brought changes into and the work of any step that shared the folder with `stage`. */
async function spare(session: Session, start: Baseline, stage: Stage | undefined): Promise<Baseline> {
  const { run, observer } = session;
  const isShared = stage !== undefined && sharersOf(run, stage).length > 0;
  const others = isShared ? (await observer.changedSince(start)).filter(matchSharers(run, stage)) : [];
  const paths = [...others, ...run.mixedPaths];
  if (paths.length === 0) return start;
  const now = await observer.look();
  const from = { ...now, point: await saveRestorePoint(session.snapshots(), now.tree) };
  return graftBaseline(session.snapshots(), { onto: start, from, paths });
}
