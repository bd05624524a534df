import type { Plan } from '../../documents/plan/schema.js';
import { loadAndDrive } from '../drive.js';
import type { ProofOptions } from '../options.js';
import { withSession } from '../session.js';
import type { MaybeReviewReport } from './build-review.js';
import { checkOptions, PLAN_OPTIONS } from './check-options.js';
import type { LoadOptions } from './load-message.js';

export interface ApplyOptions extends LoadOptions, ProofOptions {
  /** Only work out the `diff`: nothing is written, stored or run. */
  dryRun?: boolean | undefined;
}

export type ApplyReport = MaybeReviewReport & {
  /** With `dryRun`: what the plan's own code would change, with secrets masked. */
  diff?: string;
};

/**
 * Loads the architect's message, then for each step writes its own code and runs its checks, up to the review. It stops
 * at a step that needs an executor. With `null` it carries on with the open run, and first verifies what was done.
 */
export async function applyPlan(
  message: string | Plan | null = null,
  options: ApplyOptions = {},
): Promise<ApplyReport> {
  checkOptions(options, [...PLAN_OPTIONS, 'answers']);
  if (options.dryRun) return (await (await import('../effects/preview.js')).previewEdits(message, options)).report;
  const { force, answers, runCommands, prove = true } = options;
  return withSession({ ...options, isApplying: true }, async (session) => {
    return (await loadAndDrive(session, message, { force, answers, runCommands }, { apply: true, workers: 0, prove }))
      .report;
  });
}
