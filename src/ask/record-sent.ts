import { systemCodeOf } from '../errors.js';
import { updateShown } from '../run/shown/record.js';
import { addViews } from '../run/shown/view.js';
import { prepareStateDirectory } from '../run/store/state-directory.js';
import type { Project } from './project.js';

/** Where nothing can be written, no plan can be applied either. */
const READ_ONLY: unknown[] = ['EROFS', 'EACCES', 'EPERM'];

/** Stores which lines a finished message holds. A request for a plan may open a new chat, so earlier parts do not add to it. */
export async function recordSent({ repository, sent }: Project, { mayBeNewChat = false } = {}): Promise<void> {
  if (sent.size === 0) return;
  try {
    await prepareStateDirectory(repository);
    updateShown(repository.root, (record) => ({
      ...record,
      sent: mayBeNewChat ? new Map([...record.sent, ...sent]) : addViews(record.sent, sent),
    }));
  } catch (error) {
    if (!READ_ONLY.includes(systemCodeOf(error))) throw error;
  }
}
