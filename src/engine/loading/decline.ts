import { codeBlock, prose, writeMarkdown } from '../../documents/markdown/write.js';
import type { Plan } from '../../documents/plan/schema.js';
import { prepareStateDirectory, saveStateFile } from '../../run/store/state-directory.js';
import { printable, printableLine } from '../../text/printable.js';
import { MESSAGES } from '../../workspace/state-files.js';
import type { RunOptions } from '../options.js';
import { maskerFor } from '../report/mask.js';
import { withRepository } from '../session.js';

/** Saves the message that tells the architect why the person declined a plan, and returns its path. The run stays as it is. */
export function saveDeclined({ goal }: Plan, reason: string, options: RunOptions): Promise<string> {
  return withRepository(options, async (repository) => {
    const text = writeMarkdown([
      prose(`I declined your last plan, so none of it was written or run. Its goal was: ${printableLine(goal)}`),
      prose('My reason:'),
      codeBlock(reason, 'text'),
      prose('Please change the plan, and send the whole message again, in one four-backtick block.'),
    ]);
    await prepareStateDirectory(repository);
    return saveStateFile(repository.root, MESSAGES.declined, printable(await maskerFor(repository.root)(text)));
  });
}
