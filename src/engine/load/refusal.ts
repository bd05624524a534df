import { sendAction } from '../../machine/action.js';
import { MESSAGES } from '../../machine/files.js';
import { list, prose, writeMarkdown } from '../../markdown/write.js';
import { saveStateFile } from '../../store/state-directory.js';
import { printableLine } from '../../text/printable.js';
import { invocationOf, type Outcome } from '../report.js';
import type { Session } from '../session.js';
import type { Message } from './message.js';

const MOST_PROBLEMS = 8;

/** Answers a message that has errors. The architect can mend a document; any other text was copied by mistake. */
export function refuseMessage(session: Session, { kind, diagnostics }: Message): Promise<Outcome> | Outcome {
  if (kind === null)
    return {
      ...refuse(
        'That text is no plan, verdict or list of questions.',
        "copy the architect's whole reply and try again",
      ),
      diagnostics,
    };
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const problems = errors
    .slice(0, MOST_PROBLEMS)
    .map(({ line, message, hint }) => `Line ${line}: ${message} (${hint})`);
  if (errors.length > MOST_PROBLEMS) problems.push(`${errors.length - MOST_PROBLEMS} more of the same sort.`);
  return askArchitect(session, problems, { diagnostics });
}

/** Saves a short message that tells the architect what to fix. */
export async function askArchitect(session: Session, problems: string[], outcome: Outcome): Promise<Outcome> {
  const text = writeMarkdown([
    prose('planrelay could not use your last message, and nothing was run. Please fix this:'),
    list(problems.map(printableLine)),
    prose('Then send the whole message again, in one four-backtick block.'),
  ]);
  const file = await saveStateFile(session.root, MESSAGES.refusal, text);
  return { ...outcome, ok: false, action: sendAction('report_error', file, invocationOf(session.options)) };
}

/** A refusal that only the person can get past. */
export function refuse(notice: string, instruction: string, command: string | null = null): Outcome {
  return { ok: false, notices: [notice], action: { type: 'report_error', actor: 'person', command, instruction } };
}
