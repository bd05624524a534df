import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setAccess } from '../file-access.js';
import { parentsOf } from '../git/paths.js';
import { renameOver } from '../replace-file.js';
import { checkOut } from '../snapshots/tree.js';
import type { Workspace } from '../workspace.js';
import type { Content } from './content.js';

/** Writes contents out of git's objects into a new scratch folder, each named by its place in the list. */
export async function checkOutContents(workspace: Workspace, contents: (Content | null)[]): Promise<string> {
  const numbered = contents.flatMap((content, at): [string, Content][] => (content ? [[String(at), content]] : []));
  const pendingFolder = await checkOut(workspace, numbered);
  // A file that cannot get its owner back still gets its bytes and its permissions.
  for (const [name, content] of numbered) setAccess(join(pendingFolder, name), content);
  return pendingFolder;
}

/** The file appears by a rename, so it is at all times either the old or the new one. */
export function placeFile(pending: string, file: string): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  if (fs.lstatSync(file, { throwIfNoEntry: false })?.isDirectory()) removeEmptyFolders(file);
  renameOver(pending, file);
}

/** Removes the folders above `paths` that are empty, but for those to keep. */
export function pruneFolders(root: string, paths: string[], foldersToKeep: string[]): void {
  const folders = new Set(paths.flatMap(parentsOf));
  for (const folder of foldersToKeep) folders.delete(folder);
  const isReal = (folder: string) => fs.realpathSync(join(root, folder)) === join(root, folder);
  for (const folder of [...folders].sort().reverse()) {
    try {
      if (isReal(folder)) fs.rmdirSync(join(root, folder));
    } catch {
      // It holds something, or is gone already.
    }
  }
}

/** Fails on a file, which can only have appeared since the batch was prepared, and so is kept nowhere. */
function removeEmptyFolders(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeEmptyFolders(join(folder, entry.name));
  }
  fs.rmdirSync(folder);
}
