import type { Ending } from '../../run/decide/decision.js';
import type { RunView } from '../../run/view.js';
import { mapTexts } from '../../text/map-texts.js';
import { printable, printableLine } from '../../text/printable.js';
import { accountOf } from './account.js';
import { titleOf, writeCommitMessage } from './commit-message.js';
import { writePullRequest } from './pull-request.js';

const NOT_VERIFIED = 'The checks do not prove this work.';

/** The run as a commit message, or as the text of a pull request. Its texts are masked before any is cut. */
export async function summarize(
  view: RunView,
  status: Ending,
  mask: (text: string) => Promise<string>,
  { pr }: { pr?: boolean | undefined },
) {
  const account = await mapTexts(accountOf(view, status), async (text) => printable(await mask(text)));
  const { verified, caveats } = account;
  return {
    title: titleOf(account),
    text: pr ? writePullRequest(account) : writeCommitMessage(account),
    verified,
    notices: [...(verified ? [] : [NOT_VERIFIED]), ...caveats.map(printableLine)],
  };
}
