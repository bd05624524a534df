import { chmod, lstat, mkdir, readdir, realpath } from 'node:fs/promises';
import path from 'node:path';
import { PlanrelayError, unlessMissing } from '../../errors.js';
import { type Repository, trackedPaths } from '../../workspace/git/repository.js';
import { replaceFile } from '../../workspace/replace-file.js';
import { STATE_DIRECTORY } from '../../workspace/state-files.js';

const GROUP_AND_OTHERS = 0o077;

/** The absolute path of something in the state directory. */
export function statePath(root: string, ...names: string[]): string {
  return path.join(root, STATE_DIRECTORY, ...names);
}

/** Creates the state directory, which ignores itself and is closed to other users, unless what is there cannot be trusted. */
export async function prepareStateDirectory(repository: Repository): Promise<void> {
  const names = await inspectStateDirectory(repository);
  const folder = statePath(repository.root);
  await mkdir(folder, { recursive: true });
  // It holds copies of private files. A file system without permissions, such as FAT, refuses this.
  await chmod(folder, (await lstat(folder)).mode & ~GROUP_AND_OTHERS).catch(() => {});
  if (!names.includes('.gitignore')) await saveStateFile(repository.root, '.gitignore', '*\n');
}

/** Lists the state directory. Refuses state that arrived through git, since it holds commands, and any symlink. */
export async function inspectStateDirectory(repository: Repository): Promise<string[]> {
  const [tracked] = await trackedPaths(repository, STATE_DIRECTORY);
  if (tracked !== undefined) {
    throw new PlanrelayError('UNSAFE_STATE', `git tracks ${tracked}, and state that arrived through git is refused`, {
      hint: `move ${STATE_DIRECTORY} out of the repository, then run: git rm -r --cached ${STATE_DIRECTORY}`,
    });
  }
  const found = await lstat(statePath(repository.root)).catch(unlessMissing);
  if (!found) return [];
  if (!found.isDirectory()) throw unsafe(STATE_DIRECTORY, found.isSymbolicLink() ? 'a symlink' : 'not a folder');
  const entries = await readdir(statePath(repository.root), { withFileTypes: true });
  const link = entries.find((entry) => entry.isSymbolicLink());
  if (link) throw unsafe(`${STATE_DIRECTORY}/${link.name}`, 'a symlink');
  return entries.map(({ name }) => name);
}

/** Replaces a state file. Returns its path from the repository root. */
export async function saveStateFile(root: string, name: string, content: string): Promise<string> {
  await makeStateFolder(root, path.dirname(name));
  replaceFile(statePath(root, name), content);
  return `${STATE_DIRECTORY}/${name}`;
}

/** Creates a folder that really is inside the state directory, and returns its absolute path. */
export async function makeStateFolder(root: string, name: string): Promise<string> {
  const folder = statePath(root, name);
  await mkdir(folder, { recursive: true });
  const isInside = (await realpath(folder)) === statePath(await realpath(root), name);
  if (!isInside) throw unsafe(`${STATE_DIRECTORY}/${name}`, 'behind a symlink');
  return folder;
}

function unsafe(name: string, what: string): PlanrelayError {
  return new PlanrelayError('UNSAFE_STATE', `${name} is ${what}, so planrelay will not write there`, {
    hint: `move ${name} away, then run the command again`,
  });
}
