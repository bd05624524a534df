import type { Ending } from '../../run/decide/decision.js';
import { nameInRound } from '../../run/progress/phase.js';
import type { RunView } from '../../run/view.js';
import { mapTexts } from '../../text/map-texts.js';
import { printable, printableLine } from '../../text/printable.js';
import { type Account, accountOf } from './account.js';
import { titleOf, writeCommitMessage } from './commit-message.js';

const NOT_VERIFIED = 'The checks do not prove this work.';

/** The run in the form that `write` gives it. Its texts are masked before any is cut. */
export async function summarize(
  view: RunView,
  status: Ending,
  mask: (text: string) => Promise<string>,
  write: (account: Account) => string,
) {
  const account = await mapTexts(accountOf(view, status), async (text) => printable(await mask(text)));
  const { verified, caveats } = account;
  return {
    title: titleOf(account),
    text: write(account),
    verified,
    notices: [
      ...(verified ? [] : [NOT_VERIFIED]),
      ...[...(write === writeCommitMessage ? describeOpenChecks(account) : []), ...caveats].map(printableLine),
    ],
  };
}

/** A commit message does not list the checks, as a pull request does. */
function describeOpenChecks({ rounds }: Account): string[] {
  const open = rounds.at(-1)?.checks.filter(({ status }) => status === 'FAIL' || status === 'UNJUDGED') ?? [];
  return open.map((check) => `${check.status} ${nameInRound(check)}: ${check.command} (${check.reason})`);
}
