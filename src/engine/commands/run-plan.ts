import type { Plan } from '../../documents/plan/schema.js';
import type { BuildReviewRequest } from '../../run/decide/request.js';
import { inspectBranch } from '../loading/branch.js';
import { load } from '../loading/load.js';
import { textOfMessage } from '../loading/read-message.js';
import type { PlanOptions, ProofOptions } from '../options.js';
import { reportAndSave, reportOf } from '../report/report.js';
import { serve, withNoticesFirst } from '../serve.js';
import { type Session, withSession } from '../session.js';
import type { MaybeReviewReport } from './build-review.js';
import { checkOptions, PLAN_OPTIONS } from './check-options.js';

export interface RunPlanOptions extends PlanOptions, ProofOptions {
  /** The work starts at the merge base of this revision and HEAD. Default: it is what is not committed. */
  base?: string | undefined;
  /** Go on after a failed step. */
  keepGoing?: boolean | undefined;
  /** `ok` also needs the work to be verified. */
  strict?: boolean | undefined;
  /** Put the plan in the review, for a chat that has not seen it. */
  withPlan?: boolean | undefined;
}

/** Judges work that is already done: runs the plan's checks and writes `.ai-review/review.md`. */
export async function runPlan(plan: string | Plan, options: RunPlanOptions = {}): Promise<MaybeReviewReport> {
  checkOptions(options, [...PLAN_OPTIONS, 'base']);
  return withSession(options, async (session) => {
    const { base, keepGoing, strict, withPlan, prove } = options;
    const text = textOfMessage(plan);
    const branch = typeof base === 'string' ? await inspectBranch(session, base, text) : undefined;
    const loading = await load(session, text, { finished: { branch } });
    return reviewFinishedWork(session, loading, { keepGoing, strict, withPlan, prove });
  });
}

/** Runs the checks of finished work and writes its review, unless its plan was refused. */
export async function reviewFinishedWork(
  session: Session,
  { loaded, diagnostics }: Awaited<ReturnType<typeof load>>,
  request: Omit<BuildReviewRequest, 'type'>,
): Promise<MaybeReviewReport> {
  // An earlier run may still be open, and its results say nothing about this plan.
  if (!loaded.ok) return { ...(await reportOf(session, loaded, false)), diagnostics, verified: false };
  const ending = await serve(session, { ...request, type: 'review' });
  return {
    ...(await reportAndSave(session, withNoticesFirst(loaded.notices, ending), diagnostics)),
    ...ending.results.written,
  };
}
