import { copyFile, rm } from 'node:fs/promises';
import { renderReviewRequest } from '../documents/review-request/render.js';
import type { ReviewRequest } from '../documents/review-request/schema.js';
import { isFresh } from '../engine/freshness.js';
import type { RunOptions } from '../engine/options.js';
import { type Outcome, type RunReport, report } from '../engine/report.js';
import { checkFinishedWork, runChecks } from '../engine/run-checks.js';
import { type Session, withSession } from '../engine/session.js';
import { FILES, roundFile } from '../machine/files.js';
import { activeStage, hasFailure, roundNumber } from '../machine/progress.js';
import { saveStateFile, statePath } from '../store/state-directory.js';
import { printable } from '../text/printable.js';
import { changedPaths } from '../workspace/snapshots/diff.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';

export interface ReviewOptions extends RunOptions {
  /** The executor's own words. The review shows them as a claim. */
  note?: string | undefined;
  /** Run the checks of finished steps again. */
  recheck?: boolean | undefined;
  /** Put the plan in the review, for a chat that has not seen it. */
  withPlan?: boolean | undefined;
}

/** A report, with the review that the call wrote. */
export interface ReviewReport extends RunReport {
  review: ReviewRequest;
  markdown: string;
}

/** A report that has a review unless the plan was refused or waits for approval. */
export type MaybeReviewReport = RunReport & Partial<Pick<ReviewReport, 'review' | 'markdown'>>;

/** Writes `.ai-review/review.md` for the open run, at any point of it. */
export function buildReview(options: ReviewOptions = {}): Promise<ReviewReport> {
  return withSession(options, async (session) => {
    const tree = await refreshSteps(session, options.recheck ?? false);
    const note = options.note?.trim();
    if (note) await session.record({ type: 'noted', source: 'claimed', text: note });
    return finishReview(session, tree, options);
  });
}

/** Returns the tree that the checks leave. Under `run` all checks speak of one tree, so any edit repeats them. */
async function refreshSteps(session: Session, recheck: boolean): Promise<string> {
  const { round, lastSeen } = session.run;
  let tree = await takeSnapshot(session.snapshots());
  if (!round.stepwise) {
    const isStale = recheck || (await changedPaths(session.snapshots(), lastSeen, tree)).length > 0;
    return isStale ? checkFinishedWork(session, tree, false) : tree;
  }
  for (const { step } of round.stages.filter(({ step, closed }) => recheck && step !== null && closed === 'done')) {
    tree = (await runChecks(session, { step, tree, recheck: true })).after;
  }
  return tree;
}

/** Brings Final acceptance up to date with `tree`, the working directory now, and writes the review. */
export async function finishReview(
  session: Session,
  tree: string,
  { recheck, withPlan }: Pick<ReviewOptions, 'recheck' | 'withPlan'>,
  outcome: Outcome = {},
): Promise<ReviewReport> {
  const shown = await refreshFinalAcceptance(session, tree, recheck ?? false);
  const { assembleReview } = await import('../review/assemble.js');
  const {
    review,
    attachments,
    masker,
    notices: observed,
  } = await assembleReview({ run: session.run, workspace: session.snapshots() }, shown.tree);
  const { round } = session.run;
  if (withPlan) review.plan = round.plan;
  const markdown = printable(withPlan ? await masker.text(renderReviewRequest(review)) : renderReviewRequest(review));
  await saveStateFile(session.root, FILES.review, markdown);
  await keepForRound(session, markdown, review.diff.kind === 'spilled');
  await session.record({ type: 'reviewed', tree: shown.now, attachments });
  const notices = [...(outcome.notices ?? []), ...observed];
  const ok = (outcome.ok ?? true) && !hasFailure(session.checks);
  return { ...(await report(session, { ...outcome, ok, notices })), review, markdown };
}

/** Returns the tree to show, which is the one that Final acceptance ran on, and the tree that it left. */
async function refreshFinalAcceptance(
  session: Session,
  tree: string,
  recheck: boolean,
): Promise<{ tree: string; now: string }> {
  const final = activeStage(session.run.round);
  if (final.step !== null) return { tree, now: tree };
  if (!recheck && final.ran && (await isFresh(session.snapshots(), final, tree)))
    return { tree: final.ran.before, now: tree };
  const { after, failed } = await runChecks(session, { step: null, tree, recheck: true });
  if (!failed)
    await session.record({ type: 'step-closed', step: null, how: 'done', end: { tree: after, point: null } });
  return { tree, now: after };
}

async function keepForRound(session: Session, markdown: string, spilled: boolean): Promise<void> {
  const round = roundNumber(session.run);
  await saveStateFile(session.root, roundFile(round, FILES.review), markdown);
  const patch = statePath(session.root, roundFile(round, FILES.patch));
  await rm(patch, { force: true });
  if (spilled) await copyFile(statePath(session.root, FILES.patch), patch);
}
