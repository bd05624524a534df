import { copyFile, rm } from 'node:fs/promises';
import { assembleReview } from '../../review/assemble.js';
import { concernsAmong } from '../../review/observations/concerns.js';
import { describeProofResults, withProof } from '../../review/proof/describe.js';
import { listUntried } from '../../review/proof/old-tests/reach.js';
import type { ProofResults } from '../../review/proof/proof.js';
import { reviewIdOf } from '../../review/review-id.js';
import { fitReview } from '../../review/size/fit.js';
import type { EffectOf } from '../../run/decide/decision.js';
import { roundNumber } from '../../run/progress/phase.js';
import { saveStateFile, statePath } from '../../run/store/state-directory.js';
import { viewOf } from '../../run/view.js';
import { FILES, roundFile } from '../../workspace/state-files.js';
import type { EffectResult } from '../serve.js';
import type { Session } from '../session.js';

/** Writes `.ai-review/review.md`, and keeps a copy with the round. */
export async function writeReview(
  session: Session,
  { tree, withPlan }: EffectOf<'write-review'>,
  proof: ProofResults | undefined,
): Promise<EffectResult> {
  const { run } = session;
  const view = viewOf(run);
  const tried = proof ?? (await listUntried(run, session.snapshots(), tree));
  const source = {
    run,
    view,
    workspace: session.snapshots(),
    standsAlone: withPlan,
    verification: withProof(view.round.checks, tried.proof),
    oldTests: tried.oldTests,
    proofNotes: describeProofResults(tried),
  };
  const { review: whole, attachments, notices, observations } = await assembleReview(source, tree);
  const now = await session.observer.look();
  const reviewId = reviewIdOf(run, now);
  const { review, markdown, isCut } = fitReview({ ...whole, reviewId });
  await rm(statePath(session.root, FILES.wholeReview), { force: true });
  if (isCut) attachments.push(await saveStateFile(session.root, FILES.wholeReview, JSON.stringify(whole, null, 1)));
  await saveStateFile(session.root, FILES.review, markdown);
  await keepForRound(session, markdown, tried, review.diff.kind === 'spilled');
  await session.record({
    type: 'reviewed',
    ...now,
    attachments,
    reviewId,
    concerns: concernsAmong(observations, view),
  });
  return { notices, written: { review, markdown, observations } };
}

async function keepForRound(session: Session, markdown: string, proof: ProofResults, spilled: boolean): Promise<void> {
  const round = roundNumber(session.run);
  await saveStateFile(session.root, roundFile(round, FILES.review), markdown);
  await saveStateFile(session.root, roundFile(round, FILES.proof), JSON.stringify(proof));
  const patch = statePath(session.root, roundFile(round, FILES.patch));
  await rm(patch, { force: true });
  if (spilled) await copyFile(statePath(session.root, FILES.patch), patch);
}
