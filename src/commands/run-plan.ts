import type { Plan } from '../documents/plan/schema.js';
import { runIsOpen } from '../engine/guards.js';
import { withholdApproval } from '../engine/load/approval.js';
import { readMessage } from '../engine/load/message.js';
import { refuse, refuseMessage } from '../engine/load/refusal.js';
import { startRun } from '../engine/load/start-round.js';
import type { PlanOptions } from '../engine/options.js';
import { report } from '../engine/report.js';
import { checkFinishedWork } from '../engine/run-checks.js';
import { withSession } from '../engine/session.js';
import { resolveTree } from '../git/repository.js';
import { takeSnapshot } from '../workspace/snapshots/snapshot.js';
import { finishReview, type MaybeReviewReport } from './build-review.js';

export interface RunPlanOptions extends PlanOptions {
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
export function runPlan(plan: string | Plan, options: RunPlanOptions = {}): Promise<MaybeReviewReport> {
  return withSession(options, async (session) => {
    if (session.state?.ended === null && session.state.round.stepwise) throw runIsOpen();
    const message = await readMessage(session.root, plan, options);
    const { document, diagnostics } = message;
    // An earlier run may still be open, and its results say nothing about this plan.
    const unrun = { verified: false, steps: [] };
    if (!document) return { ...(await report(session, await refuseMessage(session, message))), ...unrun };
    const withheld =
      document.kind === 'plan'
        ? await withholdApproval(document.value, options)
        : refuse(`That is a ${document.kind}, not a plan.`, 'give `run` a plan. A verdict goes to `load`');
    if (withheld || document.kind !== 'plan')
      return { ...(await report(session, { ...withheld, diagnostics })), ...unrun };

    await startRun(session, message, document.value, options, await resolveTree(session.repository, options.base));
    const tree = await checkFinishedWork(session, await takeSnapshot(session.snapshots()), options.keepGoing ?? false);
    const result = await finishReview(session, tree, { withPlan: options.withPlan }, { diagnostics });
    if (!options.strict || result.verified || !result.ok) return result;
    return { ...result, ok: false, notices: [...result.notices, 'Strict: not every check could be judged.'] };
  });
}
