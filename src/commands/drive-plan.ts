import type { Plan } from '../documents/plan/schema.js';
import { load } from '../engine/load.js';
import type { AgentOptions } from '../engine/options.js';
import { reportAndSave } from '../engine/report.js';
import { serve } from '../engine/serve.js';
import { withSession } from '../engine/session.js';
import type { MaybeReviewReport } from './build-review.js';
import { checkOptions, PLAN_OPTIONS, wrongArgument } from './check-options.js';
import type { LoadOptions } from './load-message.js';

export interface DriveOptions extends LoadOptions, AgentOptions {
  /** A person's answer to an agent that needed a decision. Every later packet carries it. */
  decision?: string | undefined;
}

/** What a call of `drivePlan` observed. */
export interface Tally {
  steps: number;
  stepsDone: number;
  /** Packets handed to the executor. */
  attempts: number;
  durationMs: number;
  /** The sum of what the executor reported. It is never estimated. */
  tokens: number | 'unavailable';
}

export type DriveReport = MaybeReviewReport & { tally?: Tally };

/**
 * Loads the architect's message, hands each step to the executor, verifies it, and writes the review.
 * With `null`, or the same message again, it carries on with the open run, even a halted one.
 */
export async function drivePlan(message: string | Plan | null, options: DriveOptions): Promise<DriveReport> {
  checkOptions(options, [...PLAN_OPTIONS, 'answers', 'decision', 'agentTimeout', 'jobs']);
  if (typeof options.executor !== 'function') throw wrongArgument('executor', 'a function', options.executor);
  return withSession(options, async (session) => {
    const began = performance.now();
    const { force, decision } = options;
    const { loaded, diagnostics } =
      message === null ? {} : await load(session, message, { force, answers: options.answers });
    const isOver = loaded && (!loaded.ok || loaded.questions || session.state?.ended !== null);
    if (isOver) return reportAndSave(session, loaded, diagnostics);

    const ending = await serve(session, { type: 'drive', decision });
    if (!session.review) return reportAndSave(session, ending);
    const answers = ending.performed.flatMap(({ answer }) => answer ?? []);
    const notices = [...(loaded?.notices ?? []), ...ending.notices];
    const report = await reportAndSave(session, { ...ending, notices }, diagnostics);
    const costs = answers.flatMap(({ tokens }) => tokens ?? []);
    const failed = answers.findLast((answer) => answer.status === 'failed');
    if (report.halt && failed?.thrown !== undefined) report.halt.error = failed.thrown;
    const tally: Tally = {
      steps: report.steps.length,
      stepsDone: report.steps.filter(({ status }) => status === 'DONE').length,
      attempts: answers.length,
      durationMs: Math.round(performance.now() - began),
      tokens: costs.length > 0 ? costs.reduce((sum, tokens) => sum + tokens) : 'unavailable',
    };
    return { ...report, ...session.review, tally };
  });
}
