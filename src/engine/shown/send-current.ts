import { readContext } from '../../ask/read-context.js';
import { updateShown } from '../../run/shown/record.js';
import { addViews, type Views } from '../../run/shown/view.js';
import { digestAt } from './current-text.js';

/** The rest of the size limit is for the refusal itself. */
const SHARE = 0.8;

/** The files as they are now, to end a refusal with. Of one that cannot be sent, the chat then knows that it has changed. */
export async function sendCurrentText(root: string, files: string[]): Promise<string> {
  const named: Views = new Map(files.map((file) => [file, { digests: [digestAt(root, file)], unseen: 'some' }]));
  updateShown(root, (record) => ({ ...record, sent: addViews(record.sent, named) }));
  return `\n${(await readContext({ cwd: root, files }, SHARE)).markdown}`;
}
