import type { Plan } from '../../../documents/plan/schema.js';
import { saveDeclined } from '../../../engine/loading/decline.js';
import type { RunOptions } from '../../../engine/options.js';
import { copyFile } from '../clipboard/deliver.js';
import { print } from '../output.js';
import { describeCopy } from './format-report.js';
import { askText } from './prompts.js';

/** Asks why a plan was declined, and copies the reason as a message for the architect. */
export async function offerToExplain(plan: Plan, options: RunOptions): Promise<void> {
  const reason = await askText('Why not? Your reason goes to the architect (Enter sends nothing)');
  if (reason === '') return;
  const file = await saveDeclined(plan, reason, options);
  const notice = describeCopy(file, await copyFile(file));
  print(`${notice} Paste it into the chat.`);
}
