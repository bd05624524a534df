import type { Plan } from '../../documents/plan/schema.js';
import { configInForce } from '../../run/config/config-in-force.js';
import type { Tally } from '../../run/notices/hosts.js';
import { loadAndDrive } from '../drive.js';
import type { AgentOptions, ProofOptions } from '../options.js';
import { addNotices } from '../report/notices.js';
import { tallyOf } from '../report/tally.js';
import { withSession } from '../session.js';
import type { MaybeReviewReport } from './build-review.js';
import { checkOptions, PLAN_OPTIONS, wrongArgument } from './check-options.js';
import type { LoadOptions } from './load-message.js';

export interface DriveOptions extends LoadOptions, AgentOptions, ProofOptions {
  /** A person's answer to an agent that needed a decision. Every later packet carries it. */
  decision?: string | undefined;
  /** Write the plan's own code, and call the executor only for prose and repairs. Default: the config's `apply`. */
  apply?: boolean | undefined;
  /** How many independent steps the executor may work on at once: 1, the default, or 2. */
  jobs?: number | undefined;
}

export type DriveReport = MaybeReviewReport & { tally?: Tally };

/**
 * Loads the architect's message, hands each step to the executor, verifies it, and writes the review.
 * With `null`, or the same message again, it carries on with the open run, even a halted one.
 */
export async function drivePlan(message: string | Plan | null, options: DriveOptions): Promise<DriveReport> {
  checkOptions(options ?? {}, [...PLAN_OPTIONS, 'answers', 'decision', 'agentTimeout', 'jobs']);
  if (typeof options?.executor !== 'function') throw wrongArgument('executor', 'a function', options?.executor);
  return withSession(options, async (session) => {
    const began = performance.now();
    const { force, answers, decision, jobs, prove = true } = options;
    const apply = options.apply ?? (await configInForce(session.state, session.root)).apply ?? false;
    const { report, performed } = await loadAndDrive(
      session,
      message,
      { force, answers },
      { decision, apply, workers: jobs ?? 1, prove },
    );
    if (!report.review) return report;
    const answer = performed
      .flatMap((effect) => effect.agentAnswers ?? [])
      .findLast(({ step }) => step === report.halt?.step);
    if (report.halt && answer?.status === 'failed' && answer.thrown !== undefined) report.halt.error = answer.thrown;
    const tally = tallyOf(report, performed, performance.now() - began);
    const wasSerial = jobs === 2 && tally.peakWorkers === 1 && tally.attempts - tally.retries > 1;
    return { ...addNotices(report, wasSerial ? [{ kind: 'not-parallel' }] : []), tally };
  });
}
