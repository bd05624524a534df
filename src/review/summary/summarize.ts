import type { Ending } from '../../run/decide/decision.js';
import { nameInRound } from '../../run/progress/phase.js';
import type { RunView } from '../../run/view.js';
import { mapTexts } from '../../text/map-texts.js';
import { printable, printableLine } from '../../text/printable.js';
import { type Account, accountOf } from './account.js';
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
    notices: [
      ...(verified ? [] : [NOT_VERIFIED]),
      ...[...(pr ? [] : describeOpenChecks(account)), ...caveats].map(printableLine),
    ],
  };
}

/** A commit message does not list the checks, as a pull request does. */
function describeOpenChecks({ rounds }: Account): string[] {
  const open = rounds.at(-1)?.checks.filter(({ status }) => status === 'FAIL' || status === 'UNJUDGED') ?? [];
  return open.map((check) => `${check.status} ${nameInRound(check)}: ${check.command} (${check.reason})`);
}
