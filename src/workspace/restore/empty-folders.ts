import { posix } from 'node:path';
import { listEntries } from '../git/working-files.js';

/** A cache can hold any number of folders, and a point must stay cheap. */
const MOST_FOLDERS = 1_000;

/** The folders with nothing in them, at or under `folders`. Other repositories are passed over. */
export function listEmptyFolders(root: string, folders: string[]): string[] {
  const queue = [...folders];
  const empty: string[] = [];
  for (const folder of queue) {
    const entries = listEntries(root, folder);
    if (entries?.length === 0) empty.push(folder);
    if (!entries || entries.some(({ name }) => name === '.git')) continue;
    for (const entry of entries) {
      const hasRoom = queue.length < folders.length + MOST_FOLDERS;
      if (entry.isDirectory() && hasRoom) queue.push(posix.join(folder, entry.name));
    }
  }
  return empty;
}
