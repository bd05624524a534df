import { secondsSchema } from '../config/config.js';
import type { Plan } from '../documents/plan/schema.js';
import { load } from '../engine/load.js';
import type { AgentOptions } from '../engine/options.js';
import { reportAndSave } from '../engine/report.js';
import { serve } from '../engine/serve.js';
import { withSession } from '../engine/session.js';
import { PlanrelayError } from '../errors.js';
import type { MaybeReviewReport } from './build-review.js';
import type { LoadOptions } from './load-message.js';

export interface DriveOptions extends LoadOptions, AgentOptions {
  /** A person's answer to an agent that needed a decision. Every later packet carries it. */
  decision?: string | undefined;
}

/** What a call of `drivePlan` observed. An agent's use of tokens cannot be observed, and is not estimated. */
export interface Tally {
  steps: number;
  stepsDone: number;
  /** Packets handed to the executor. */
  attempts: number;
  durationMs: number;
  tokens: 'unavailable';
}

export type DriveReport = MaybeReviewReport & { tally?: Tally };

/**
 * Loads the architect's message, hands each step to the executor, verifies it, and writes the review.
 * With `null`, or the same message again, it carries on with the open run, even a halted one.
 */
export function drivePlan(message: string | Plan | null, options: DriveOptions): Promise<DriveReport> {
  return withSession(options, async (session) => {
    const began = performance.now();
    const { force, answers, decision, agentTimeout } = options;
    if (agentTimeout !== undefined && !secondsSchema.safeParse(agentTimeout).success) {
      throw new PlanrelayError('USAGE', 'the time budget must be a positive number of seconds', {
        hint: 'give one such as 900',
      });
    }
    const { loaded, diagnostics } = message === null ? {} : await load(session, message, { force, answers });
    const isOver = loaded && (!loaded.ok || loaded.questions || session.state?.ended !== null);
    if (isOver) return reportAndSave(session, loaded, diagnostics);

    const ending = await serve(session, { type: 'drive', decision });
    if (!session.review) return reportAndSave(session, ending);
    const notices = [...(loaded?.notices ?? []), ...ending.notices];
    const report = await reportAndSave(session, { ...ending, notices }, diagnostics);
    const tally: Tally = {
      steps: report.steps.length,
      stepsDone: report.steps.filter(({ status }) => status === 'DONE').length,
      attempts: session.packets,
      durationMs: Math.round(performance.now() - began),
      tokens: 'unavailable',
    };
    return { ...report, ...session.review, tally };
  });
}
