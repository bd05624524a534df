import fs from 'node:fs';
import { join } from 'node:path';
import { systemCodeOf } from '../../errors.js';
import { type Access, accessOf } from '../file-access.js';
import { parentsOf } from './paths.js';

/** What is at a path of the working directory. `special` is a socket, a pipe or a device. */
export type WorkingFile =
  | { path: string; kind: 'file'; size: number; access: Access; isHardLinked: boolean }
  | { path: string; kind: 'folder'; access: Access }
  | { path: string; kind: 'link' | 'special' | 'absent' | 'unreadable' };

/** An untracked file over this size is a dump or a disk image: copying it would cost minutes and fill the disk. */
export const HUGE_FILE_MEGABYTES = 256;

/** What a byte that is not UTF-8 becomes. Such a name no longer leads to its file. */
const REPLACEMENT_CHARACTER = '\ufffd';

/** Looks at paths as git does: links are not followed, so nothing exists under one. */
export function inspectFiles(root: string, paths: Iterable<string>): WorkingFile[] {
  const parents = new Map<string, WorkingFile['kind']>();
  const endsThePath = (parent: string) => {
    const kind = parents.get(parent) ?? inspect(root, parent).kind;
    parents.set(parent, kind);
    return kind !== 'folder' && kind !== 'unreadable';
  };
  return Array.from(paths, (path) =>
    parentsOf(path).some(endsThePath) ? { path, kind: 'absent' } : inspect(root, path),
  );
}

export function inspectFile(root: string, path: string): WorkingFile {
  return inspectFiles(root, [path])[0] ?? { path, kind: 'absent' };
}

/** Whether each folder above a path is a real one, or can be made. */
export function canHoldFile(root: string, path: string): boolean {
  return inspectFiles(root, parentsOf(path)).every(({ kind }) => kind === 'folder' || kind === 'absent');
}

/** All that lies in a folder, at any depth, but for the folders themselves. */
export function listFolder(root: string, folder: string): WorkingFile[] {
  return fs.readdirSync(join(root, folder)).flatMap((name) => {
    const file = inspect(root, `${folder}/${name}`);
    return file.kind === 'folder' ? listFolder(root, file.path) : [file];
  });
}

/** What a folder holds, or undefined if it is gone or closed. */
export function listEntries(root: string, folder: string): fs.Dirent[] | undefined {
  try {
    return fs.readdirSync(join(root, folder), { withFileTypes: true });
  } catch {
    return undefined;
  }
}

export function isUnspellable(path: string): boolean {
  return path.includes(REPLACEMENT_CHARACTER);
}

export function isHuge(file: WorkingFile): boolean {
  return file.kind === 'file' && file.size > HUGE_FILE_MEGABYTES * 2 ** 20;
}

export function pathsOfKind(files: WorkingFile[], ...kinds: WorkingFile['kind'][]): string[] {
  return files.filter(({ kind }) => kinds.includes(kind)).map(({ path }) => path);
}

function inspect(root: string, path: string): WorkingFile {
  const file = join(root, path);
  try {
    const stats = fs.lstatSync(file);
    if (stats.isSymbolicLink()) return { path, kind: 'link' };
    if (stats.isDirectory()) return { path, kind: 'folder', access: accessOf(stats) };
    if (!stats.isFile()) return { path, kind: 'special' };
    fs.accessSync(file, fs.constants.R_OK);
    return { path, kind: 'file', size: stats.size, access: accessOf(stats), isHardLinked: stats.nlink > 1 };
  } catch (error) {
    const isGone = systemCodeOf(error) === 'ENOENT' && !isUnspellable(path);
    return { path, kind: isGone ? 'absent' : 'unreadable' };
  }
}
