import { PlanrelayError } from '../../errors.js';
import type { Baseline } from '../../run/events.js';
import type { Notice } from '../../run/notices/notice.js';
import { aboutPaths } from '../../run/notices/wordings.js';
import { matchSharers, sharersOf } from '../../run/progress/parallel-steps.js';
import { activeStage } from '../../run/progress/phase.js';
import type { Stage } from '../../run/state.js';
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

async function undo(session: Session, origin: string, all: boolean): Promise<Notice[]> {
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
  const { step } = stage;
  const left = aboutPaths('files-left', run.mixedPaths);
  if (!changedFiles) return [{ kind: 'nothing-to-undo', all, step }, ...left];
  // An ignored file that was moved looks like a new one, so the undo may have removed it.
  const gone = aboutPaths('ignored-gone', result.removed.length > 0 ? result.missing : []);
  return [{ kind: 'undone', all, step }, ...left, ...listChanges(result), ...gone];
}

async function redo(session: Session): Promise<Notice[]> {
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
  return [{ kind: 'redone', replacedEdits: result.holdsNewWork }, ...listChanges(result)];
}

function listChanges({ restored, removed }: Restored): Notice[] {
  return [...aboutPaths('files-restored', restored), ...aboutPaths('files-removed', removed)];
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
