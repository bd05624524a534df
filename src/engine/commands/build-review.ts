import type { ProofOptions, RunOptions } from '../options.js';
import { type RunReport, reportAndSave, type WrittenReview } from '../report/report.js';
import { serve } from '../serve.js';
import { withSession } from '../session.js';
import { checkOptions } from './check-options.js';

export interface ReviewOptions extends RunOptions, ProofOptions {
  /** The executor's own words. The review shows them as a claim. */
  note?: string | undefined;
  /** Run the checks of finished steps again. */
  recheck?: boolean | undefined;
  /** For a new chat: add the plan and the earlier findings, and show the diff of all rounds. */
  withPlan?: boolean | undefined;
}

/** A report, with the review that the call wrote. */
export interface ReviewReport extends RunReport, WrittenReview {}

/** A report that has a review if the call got that far. */
export type MaybeReviewReport = RunReport & Partial<WrittenReview>;

/** Writes `.ai-review/review.md` for the open run, at any point of it. */
export async function buildReview(options: ReviewOptions = {}): Promise<ReviewReport> {
  checkOptions(options, ['note']);
  return withSession(options, async (session) => {
    const { recheck, withPlan, prove = true } = options;
    const ending = await serve(session, { type: 'review', note: options.note?.trim(), recheck, withPlan, prove });
    const { written } = ending.results;
    if (!written) throw new Error('the request for a review ended without one');
    return { ...(await reportAndSave(session, ending)), ...written };
  });
}
