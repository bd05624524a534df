import { join, posix } from 'node:path';
import { type Access, isSameAccess, setAccess } from '../file-access.js';
import { parentsOf } from '../git/paths.js';
import { inspectFile, inspectFiles } from '../git/working-files.js';

type FolderAccess = { path: string; access: Access };

/** The folders above `files` whose access differs from that of the folder that holds them. */
export function listUnusualFolders(root: string, files: string[]): FolderAccess[] {
  const found = inspectFiles(root, new Set(['.', ...files.flatMap(parentsOf)]));
  const folders = new Map(found.flatMap((each) => (each.kind === 'folder' ? [[each.path, each.access] as const] : [])));
  return [...folders]
    .filter(([path, access]) => !isSameAccess(access, folders.get(posix.dirname(path))))
    .map(([path, access]) => ({ path, access }));
}

/** Gives the folders that a restore has made, outermost first, the access that they had. */
export function restoreFolderAccess(root: string, made: string[], unusual: FolderAccess[]): void {
  const known = new Map(unusual.map(({ path, access }) => [path, access]));
  for (const path of made) {
    const above = inspectFile(root, posix.dirname(path));
    if (above.kind === 'folder') setAccess(join(root, path), known.get(path) ?? above.access);
  }
}
