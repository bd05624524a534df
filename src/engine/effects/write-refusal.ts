import { list, prose, writeMarkdown } from '../../documents/markdown/write.js';
import type { EffectOf, Result } from '../../run/decide/decision.js';
import { saveStateFile } from '../../run/store/state-directory.js';
import { printableLine } from '../../text/printable.js';
import { MESSAGES } from '../../workspace/state-files.js';
import type { Session } from '../session.js';

/** Saves a short message that tells the architect what to fix. */
export async function writeRefusal(session: Session, { problems }: EffectOf<'write-refusal'>): Promise<Result> {
  const text = writeMarkdown([
    prose('planrelay could not use your last message, and nothing was run. Please fix this:'),
    list(problems.map(printableLine)),
    prose('Then send the whole message again, in one four-backtick block.'),
  ]);
  await saveStateFile(session.root, MESSAGES.refusal, text);
  return {};
}
