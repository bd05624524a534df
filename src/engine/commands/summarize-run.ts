import { PlanrelayError } from '../../errors.js';
import { viewOf } from '../../run/view.js';
import type { RunOptions } from '../options.js';
import { withReadOnlySession } from '../read-only-session.js';
import { maskerFor } from '../report/mask.js';
import { serve } from '../serve.js';
import { checkOptions } from './check-options.js';

export interface SummaryOptions extends RunOptions {
  /** The text of a pull request, with the evidence, in place of a commit message. */
  pr?: boolean | undefined;
}

export interface Summary {
  /** One line: the subject of the commit, or the title of the pull request. */
  title: string;
  /** The whole commit message, or the body of the pull request. */
  text: string;
  /** As in the report of `status`, but false for a run that was aborted or whose ACCEPT was forced. */
  verified: boolean;
  /** What a person should know before using the text. */
  notices: string[];
}

/** Words the open or the latest run for a commit or a pull request, with secrets masked. It writes nothing. */
export async function summarizeRun(options: SummaryOptions = {}): Promise<Summary> {
  checkOptions(options);
  return withReadOnlySession(options, async (session) => {
    if (!session.state) {
      throw new PlanrelayError('NO_RUN', 'there is no run to sum up', {
        hint: "copy the architect's plan, then run `planrelay load`",
      });
    }
    const { summarize } = await import('../../review/summary/summarize.js');
    return summarize(viewOf(session.state), await serve(session, { type: 'status' }), maskerFor(session.root), options);
  });
}
