import { PlanrelayError } from '../../errors.js';
import { writeCommitMessage } from '../../review/summary/commit-message.js';
import { writePullRequest } from '../../review/summary/pull-request.js';
import { summarize } from '../../review/summary/summarize.js';
import { viewOf } from '../../run/view.js';
import type { RunOptions } from '../options.js';
import { gatherForPage } from '../page-evidence.js';
import { withReadOnlySession } from '../read-only-session.js';
import { maskerFor } from '../report/mask.js';
import { findChange, requireRun } from '../run-change.js';
import { serve } from '../serve.js';
import { checkOptions } from './check-options.js';

export interface SummaryOptions extends RunOptions {
  /** The text of a pull request, with the evidence, in place of a commit message. */
  pr?: boolean | undefined;
  /** One web page with the evidence and the diff, in place of a commit message. */
  html?: boolean | undefined;
}

export interface Summary {
  /** One line: the subject of the commit, or the title of the pull request. */
  title: string;
  /** The whole commit message, the body of the pull request, or the page. */
  text: string;
  /** As in the report of `status`, but false for a run that was aborted or whose ACCEPT was forced. */
  verified: boolean;
  /** What a person should know before using the text. */
  notices: string[];
}

/** Words the open or the latest run for a commit, a pull request or a browser, with secrets masked. It writes nothing. */
export async function summarizeRun(options: SummaryOptions = {}): Promise<Summary> {
  checkOptions(options);
  if (options.pr && options.html) {
    throw new PlanrelayError('USAGE', '`pr` and `html` exclude each other', { hint: 'give one of them' });
  }
  return withReadOnlySession(options, async (session) => {
    const view = viewOf(requireRun(session));
    const status = await serve(session, { type: 'status' });
    if (!options.html) {
      return summarize(view, status, maskerFor(session.root), options.pr ? writePullRequest : writeCommitMessage);
    }
    const { writePage } = await import('../../review/page/write-page.js');
    const page = await gatherForPage(await findChange(session), view);
    return summarize(page.view, status, page.masker.text, (account) => writePage(account, page.diff));
  });
}
