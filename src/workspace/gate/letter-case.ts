import { posix } from 'node:path';
import { inspectFiles, listEntries, type WorkingFile } from '../git/working-files.js';

/** A path, and whether a file is to be there or not. */
type Wish = { path: string; isWritten: boolean };

/** The written paths that differ only in letter case from a removed one. */
export function listCaseRenames(wishes: Wish[]): string[] {
  const removed = new Set(wishes.filter(({ isWritten }) => !isWritten).map(({ path }) => path.toLowerCase()));
  return wishes.filter(({ path, isWritten }) => isWritten && removed.has(path.toLowerCase())).map(({ path }) => path);
}

/**
 * Like `inspectFiles`. On macOS and Windows, both names of a rename that only changes letter case lead to one file.
 * Here it is found only under the name that it has.
 */
export function inspectByExactName(root: string, wishes: Wish[]): WorkingFile[] {
  const renamed = new Set(listCaseRenames(wishes).map((path) => path.toLowerCase()));
  const isOtherName = (path: string) => renamed.has(path.toLowerCase()) && !hasExactName(root, path);
  const found = inspectFiles(
    root,
    wishes.map(({ path }) => path),
  );
  return found.map((file) => (isOtherName(file.path) ? { path: file.path, kind: 'absent' } : file));
}

function hasExactName(root: string, path: string): boolean {
  if (path === '.') return true;
  const [folder, wanted] = [posix.dirname(path), posix.basename(path).normalize()];
  const entries = listEntries(root, folder) ?? [];
  return entries.some(({ name }) => name.normalize() === wanted) && hasExactName(root, folder);
}
