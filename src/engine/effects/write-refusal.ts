import { list, prose, writeMarkdown } from '../../documents/markdown/write.js';
import type { EffectOf, Result } from '../../run/decide/decision.js';
import { saveStateFile } from '../../run/store/state-directory.js';
import { printableLine } from '../../text/printable.js';
import { readTemplate } from '../../text/templates.js';
import { MESSAGES } from '../../workspace/state-files.js';
import type { Session } from '../session.js';

/** Saves a message that tells the architect what to fix. */
export async function writeRefusal(
  session: Session,
  { problems, withSheet }: EffectOf<'write-refusal'>,
): Promise<Result> {
  const text = writeMarkdown([
    prose('planrelay could not use your last message, and nothing was run. Please fix this:'),
    list(problems.map(printableLine)),
    ...(withSheet
      ? [
          prose('Send the same plan again, in the form that Mode A of these instructions shows.'),
          prose(readTemplate('architect.md').trim()),
        ]
      : [prose('Then send the whole message again, in one four-backtick block.')]),
  ]);
  await saveStateFile(session.root, MESSAGES.refusal, text);
  return {};
}
