import { assertSameBranch } from '../engine/guards.js';
import type { RunOptions } from '../engine/options.js';
import { type RunReport, report } from '../engine/report.js';
import { type Session, withSession } from '../engine/session.js';
import { PlanrelayError } from '../errors.js';
import { activeStage, nameOf } from '../machine/progress.js';
import { listPaths } from '../text/list-paths.js';
import { restore } from '../workspace/restore/restore-point.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';

export interface UndoOptions extends RunOptions {
  /** Go back to the start of the run, not of the current step. */
  all?: boolean | undefined;
  /** Bring back what the last undo discarded. */
  redo?: boolean | undefined;
}

/** Restores the files to the start of the current step, or of the run. The only call that changes the user's files. */
export function undoRun(options: UndoOptions = {}): Promise<RunReport> {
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
    await assertSameBranch(session);
    const now = await takeSnapshot(session.snapshots());
    const notices = await (options.redo
      ? redo(session, origin, now)
      : undo(session, origin, now, options.all ?? false));
    return report(session, { notices });
  });
}

async function undo(session: Session, origin: string, now: string, all: boolean): Promise<string[]> {
  const { run } = session;
  const stage = activeStage(run.round);
  const target = all && run.origin ? run.origin.start : stage.start;
  const { restored, removed } = await restore(session.snapshots(), {
    target: target.point ?? origin,
    origin,
    onSaved: (point) => session.record({ type: 'undo-started', all, discards: { point, from: now, to: target.tree } }),
  });
  const changedFiles = restored.length + removed.length > 0;
  await session.record({ type: 'undo-ended', changedFiles });
  const start = `the start of ${all ? 'the run' : nameOf(stage)}`;
  if (!changedFiles) return [`Nothing to undo: the files are as they were at ${start}.`];
  return [
    `The files are back at ${start}. \`undo --redo\` brings back what this discarded.`,
    ...listChanges(restored, removed),
  ];
}

async function redo(session: Session, origin: string, now: string): Promise<string[]> {
  const store = session.snapshots();
  const last = session.run.discarded.at(-1);
  if (!last) throw new PlanrelayError('USAGE', 'no undo has discarded anything', { hint: 'run `planrelay status`' });
  const undone = new Set(await changedPaths(store, last.from, last.to));
  const newer = await changedPaths(store, last.to, now);
  const differing = new Set(await changedPaths(store, last.from, now));
  const overwrites = newer.some((path) => undone.has(path) && differing.has(path));
  const { restored, removed } = await restore(store, {
    target: last.point,
    origin,
    keep: newer.filter((path) => !undone.has(path)),
    onSaved: (point) =>
      session.record({ type: 'redo-started', discards: overwrites ? { point, from: now, to: last.from } : null }),
  });
  await session.record({ type: 'redo-ended' });
  const swap = overwrites ? ' That replaced newer edits; `undo --redo` again brings those back.' : '';
  return [`What the undo discarded is back.${swap}`, ...listChanges(restored, removed)];
}

function listChanges(restored: string[], removed: string[]): string[] {
  return Object.entries({ Restored: restored, Removed: removed })
    .filter(([, paths]) => paths.length > 0)
    .map(([verb, paths]) => `${verb}: ${listPaths(paths)}`);
}
