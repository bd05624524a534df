import type { Plan } from '../../documents/plan/schema.js';
import { load } from '../loading/load.js';
import type { PlanOptions } from '../options.js';
import { type RunReport, reportAndSave } from '../report/report.js';
import { withSession } from '../session.js';
import { checkOptions, PLAN_OPTIONS } from './check-options.js';

export interface LoadOptions extends PlanOptions {
  /** A person's decision: take an ACCEPT after later edits, or over a failed check. */
  force?: boolean | undefined;
  /** One for each of the architect's questions, in order. With them, the call writes the message that answers. */
  answers?: string[] | undefined;
  /**
   * Whether the commands among the questions run. With `false`, the architect is told that they did not.
   * Default: `applyPlan` runs them, and `loadMessage` stops with the reason `commands_waiting`.
   */
  runCommands?: boolean | undefined;
}

/** Takes the architect's whole message: a plan, a verdict, a fix plan or questions. Runs no check. */
export async function loadMessage(message: string | Plan, options: LoadOptions = {}): Promise<RunReport> {
  checkOptions(options, [...PLAN_OPTIONS, 'answers']);
  return withSession(options, async (session) => {
    const { force, answers, runCommands } = options;
    const { loaded, diagnostics } = await load(
      session,
      message,
      { force, answers, runCommands },
      { warnsOfEdits: true },
    );
    return reportAndSave(session, loaded, diagnostics);
  });
}
