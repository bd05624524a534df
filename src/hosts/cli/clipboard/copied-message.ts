import { withRepository } from '../../../engine/session.js';
import { PlanrelayError } from '../../../errors.js';
import { phaseOf } from '../../../run/progress/phase.js';
import { readOpenRun } from '../../../run/store/open-run.js';
import { readClipboard } from './clipboard.js';
import { isFromArchitect } from './watch-clipboard.js';

/** What `apply` takes with no argument: the clipboard when it is the architect's turn, or `null` to go on with the run. */
export function readCopiedMessage(): Promise<string | null> {
  return withRepository({}, async ({ root }) => {
    const run = await readOpenRun(root);
    if (!run) return readClipboard().catch(refuseWithoutRun);
    const awaitsReply = phaseOf(run) === 'in_review' || run.round.hasMismatch;
    if (!awaitsReply) return null;
    const text = await readClipboard().catch(() => '');
    return (await isFromArchitect(root, text)) ? text : null;
  });
}

function refuseWithoutRun(cause: unknown): never {
  throw new PlanrelayError('NO_RUN', 'no run is open, and the clipboard cannot be read', {
    hint: "save the architect's message to a file, and run `planrelay apply <file>`",
    cause,
  });
}
