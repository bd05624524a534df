import type { Plan } from '../../../documents/plan/schema.js';
import { saveDeclined } from '../../../engine/loading/decline.js';
import type { RunOptions } from '../../../engine/options.js';
import { wordNotice } from '../../../run/notices/notice.js';
import { copyFile } from '../clipboard/deliver.js';
import { print } from '../output.js';
import { askText } from './prompts.js';

/** Asks why a plan was declined, and copies the reason as a message for the architect. */
export async function offerToExplain(plan: Plan, options: RunOptions): Promise<void> {
  const reason = await askText('Why not? Your reason goes to the architect (Enter sends nothing)');
  if (reason === '') return;
  const file = await saveDeclined(plan, reason, options);
  const notice = wordNotice({ kind: 'copied', file, copied: await copyFile(file) });
  print(`${notice} Paste it into the chat.`);
}
