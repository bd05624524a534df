import { adoptEdits } from '../engine/adopt.js';
import type { Claim } from '../engine/drive/claims.js';
import { isFresh } from '../engine/freshness.js';
import { assertSameBranch, noSteps } from '../engine/guards.js';
import type { RunOptions } from '../engine/options.js';
import { type RunReport, report } from '../engine/report.js';
import { runChecks } from '../engine/run-checks.js';
import { type Session, withSession } from '../engine/session.js';
import { PlanrelayError } from '../errors.js';
import { activeStage, awaitsClaim, currentStage, haltOf, hasFailure, nameOf, ranOn } from '../machine/progress.js';
import { standingIn } from '../machine/scope.js';
import type { Stage } from '../machine/state.js';
import { saveRestorePoint } from '../workspace/restore/restore-point.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';

export interface NextOptions extends RunOptions {
  /** The executor's own words: why it changed a file outside the step, or what a manual check showed. */
  note?: string | undefined;
  /** A person's decision: give a halted step three more attempts. */
  retry?: boolean | undefined;
  /** A person's decision: go on without this step. */
  skip?: boolean | undefined;
  /** A person's decision: these paths, from `cwd`, hold their own edits. */
  adopt?: string[] | undefined;
  /** A person is watching, so a step that was halted for interruptions may run again. */
  attended?: boolean | undefined;
}

/** Verifies the current step and moves on if it holds. After the last step it runs Final acceptance. */
export function nextStep(options: NextOptions = {}): Promise<RunReport> {
  const text = options.note?.trim();
  return withSession(options, async (session) => {
    if (options.retry && options.skip) {
      throw new PlanrelayError('USAGE', 'a step cannot be both retried and skipped', { hint: 'choose one of the two' });
    }
    const isAccepted = session.state?.ended?.how === 'accepted';
    if (isAccepted) return report(session);
    if (!session.run.round.stepwise) return report(session, noSteps(session));
    return report(session, await advance(session, options, text ? { text, explains: () => true } : undefined));
  });
}

/** One `next`, for a caller that holds the session. `ok` is false when the run did not move on. */
export async function advance(
  session: Session,
  choices: Pick<NextOptions, 'retry' | 'skip' | 'adopt' | 'attended'>,
  claim?: Claim,
): Promise<{ ok: boolean; notices: string[] }> {
  await assertSameBranch(session);
  const tree = await takeSnapshot(session.snapshots());
  const stage = (): Stage => activeStage(session.run.round);
  const { step } = stage();
  const notices: string[] = [];
  if (choices.adopt?.length) {
    await adoptEdits(session, stage(), tree, choices.adopt);
    notices.push(`Adopted as your own edits: ${session.run.round.adopted.join(', ')}`);
  }
  const trespass = await findTrespass(session, stage(), tree);
  if (claim) {
    const explains = trespass.outside.filter(claim.explains);
    const about = explains.length > 0 ? ` (on changing ${explains.join(', ')})` : '';
    await session.record({ type: 'claimed', step, text: `${nameOf({ step })}${about}: ${claim.text}`, explains });
  }
  const outside = trespass.outside.filter((path) => !stage().explained.includes(path));
  const isBlocked = outside.length + trespass.forbidden.length > 0;
  // `review` closes Final acceptance without asking about scope.
  const isFinished = stage().closed && !isBlocked && (await isFresh(session.snapshots(), stage(), tree));
  if (isFinished || stage().closed === 'skipped') return { ok: true, notices };

  const halt = haltOf(stage());
  if (halt && (choices.retry || (choices.attended && halt.cause === 'interruptions'))) {
    await session.record({ type: 'retried', step });
  } else if (halt && !choices.skip) return { ok: false, notices };

  if (isBlocked && !choices.skip) {
    await session.record({ type: 'blocked', step, outside, forbidden: trespass.forbidden });
    return { ok: false, notices };
  }
  const end = choices.skip ? await close(session, step, 'skipped', tree) : await attempt(session, tree);
  if (end === null) return { ok: false, notices };
  if (choices.skip) notices.push(`${nameOf({ step })} was skipped.`);
  const isFinalNext = currentStage(session.run.round)?.step === null;
  return { ok: !isFinalNext || (await attempt(session, end)) !== null, notices };
}

async function findTrespass(session: Session, stage: Stage, tree: string): Promise<NonNullable<Stage['blocked']>> {
  const { lastSeen, writtenByChecks } = session.run;
  const changed = await changedPaths(session.snapshots(), stage.start.tree, tree);
  // A file that a check wrote is the executor's doing only if it has changed again since.
  const written = changed.filter((path) => writtenByChecks.includes(path));
  const since = new Set(written.length > 0 ? await changedPaths(session.snapshots(), lastSeen, tree) : []);
  const own = changed.filter((path) => !written.includes(path) || since.has(path));
  const standingOf = standingIn(session.run, stage, []);
  return {
    outside: own.filter((path) => standingOf(path) === 'outside' && !stage.explained.includes(path)),
    forbidden: own.filter((path) => standingOf(path) === 'forbidden'),
  };
}

/** Checks the active stage. Returns the tree on which it closed, or `null` if it is still open. */
async function attempt(session: Session, tree: string): Promise<string | null> {
  const stage = activeStage(session.run.round);
  const hasPassed = ranOn(stage, tree) && !hasFailure(stage.results);
  const { after, failed } = hasPassed
    ? { after: tree, failed: false }
    : await runChecks(session, { step: stage.step, tree, recheck: false });
  if (failed || awaitsClaim(session.run.round.plan, activeStage(session.run.round))) return null;
  return close(session, stage.step, 'done', after);
}

async function close(session: Session, step: number | null, how: 'done' | 'skipped', tree: string): Promise<string> {
  // Nothing starts where Final acceptance ends, so no undo goes back there.
  const point = step === null ? null : await saveRestorePoint(session.snapshots(), tree);
  await session.record({ type: 'step-closed', step, how, end: { tree, point } });
  return tree;
}
