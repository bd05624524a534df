import type { Plan } from '../../documents/plan/schema.js';
import { load } from '../loading/load.js';
import type { PlanOptions, ProofOptions } from '../options.js';
import { reportAndSave } from '../report/report.js';
import { serve, withNoticesFirst } from '../serve.js';
import { withSession } from '../session.js';
import type { MaybeReviewReport } from './build-review.js';
import { checkOptions, PLAN_OPTIONS } from './check-options.js';

export interface RunPlanOptions extends PlanOptions, ProofOptions {
  /** The revision that the diff starts from. Default: HEAD. */
  base?: string | undefined;
  /** Go on after a failed step. */
  keepGoing?: boolean | undefined;
  /** `ok` also needs every check to have been judged. */
  strict?: boolean | undefined;
  /** Put the plan in the review, for a chat that has not seen it. */
  withPlan?: boolean | undefined;
}

/** Judges work that is already done: runs the plan's checks and writes `.ai-review/review.md`. */
export async function runPlan(plan: string | Plan, options: RunPlanOptions = {}): Promise<MaybeReviewReport> {
  checkOptions(options, [...PLAN_OPTIONS, 'base']);
  return withSession(options, async (session) => {
    const { base, keepGoing, strict, withPlan, prove } = options;
    const { loaded, diagnostics } = await load(session, plan, { finished: { base } });
    // An earlier run may still be open, and its results say nothing about this plan.
    if (!loaded.ok) return { ...(await reportAndSave(session, loaded, diagnostics)), verified: false, steps: [] };
    const ending = await serve(session, { type: 'review', keepGoing, strict, withPlan, prove });
    return {
      ...(await reportAndSave(session, withNoticesFirst(loaded.notices, ending), diagnostics)),
      ...ending.results.written,
    };
  });
}
