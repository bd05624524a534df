import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { devNull } from 'node:os';
import path from 'node:path';
import { messageOf, PlanrelayError } from '../errors.js';
import { quotePath } from '../git/paths.js';
import type { Repository } from '../git/repository.js';
import type { GitContext } from '../git/run-git.js';

/** A working folder, and its snapshots in a bare repository of our own that borrows the user's objects. */
export type Workspace = {
  repository: Repository;
  /** Absolute, or relative to the repository's root. */
  directory: string;
  /** Literal paths, relative to the root, that no change list, patch or restore ever holds. */
  exclude: string[];
  /** The absolute directory of another store, whose snapshots this one can read. */
  lender?: string;
};

const FOLDERS = ['.', 'objects', 'objects/pack', 'refs', 'points', 'work'];

/** The user's settings that would make git miss an edit, refuse a file or write under `.git`. */
const SNAPSHOT_CONFIG = [
  'core.checkStat=default',
  'core.ignoreStat=false',
  'core.trustctime=true',
  'core.preloadIndex=true',
  'core.safecrlf=false',
  'core.untrackedCache=false',
  'index.sparse=false',
];

/** Speed over size. A large file is streamed, not read into memory. */
const STORAGE_CONFIG = [
  'index.skipHash=true',
  'core.bigFileThreshold=16m',
  'core.looseCompression=1',
  'pack.compression=1',
];

/** Makes sure that the store exists, does `work`, and reports a failure of the file system as IO. */
export async function withStore<Result>(store: Workspace, work: () => Promise<Result>): Promise<Result> {
  try {
    createStore(store);
    return await work();
  } catch (cause) {
    if (cause instanceof PlanrelayError) throw cause;
    throw new PlanrelayError('IO', `Could not read or write a file: ${messageOf(cause)}`, {
      hint: 'Check the free space and the permissions of that path, then run the command again.',
      cause,
    });
  }
}

export function storePath({ repository, directory }: Workspace, ...parts: string[]): string {
  return path.resolve(repository.root, directory, ...parts);
}

/** A path that is not in use, so that no lock of a killed process is in the way. The next snapshot clears it. */
export function scratchPath(store: Workspace): string {
  return storePath(store, 'work', randomUUID());
}

/** Runs git on the user's files, with their ignore rules and attributes, but with our index and objects. */
export function onWorkingFiles(store: Workspace, index: string): GitContext {
  return {
    cwd: store.repository.root,
    env: { ...objectVariables(store), GIT_INDEX_FILE: index },
    config: [...SNAPSHOT_CONFIG, ...STORAGE_CONFIG, `lfs.storage=${storePath(store, 'lfs')}`],
  };
}

/** Runs git in the store, where no setting, attribute or replacement ref of the user's applies. */
export function inStore(store: Workspace, env: Record<string, string> = {}): GitContext {
  const noConfig = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_COUNT: '0' };
  return {
    cwd: storePath(store),
    env: { ...objectVariables(store), ...noConfig, GIT_ATTR_NOSYSTEM: '1', GIT_DIR: storePath(store), ...env },
    config: [`core.attributesFile=${devNull}`, 'core.quotePath=false'],
  };
}

/** Like `inStore`, but blind to the user's objects: what git finds or writes here outlives their `git gc`. */
export function inOwnObjects(store: Workspace, env: Record<string, string> = {}): GitContext {
  return inStore(store, { ...env, GIT_ALTERNATE_OBJECT_DIRECTORIES: '' });
}

/** Replaces a file of the store in one step. */
export function writeStoreFile(store: Workspace, name: string, content: string): void {
  const draft = scratchPath(store);
  fs.writeFileSync(draft, content);
  fs.renameSync(draft, storePath(store, name));
}

function objectVariables(store: Workspace): Record<string, string> {
  const borrowed = [store.repository.objectDirectory, ...(store.lender ? [path.join(store.lender, 'objects')] : [])];
  return {
    GIT_OBJECT_DIRECTORY: storePath(store, 'objects'),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed.map(quotePath).join(path.delimiter),
  };
}

/** What `git init --bare` does, without a lock that a killed process could leave behind. */
function createStore(store: Workspace): void {
  for (const folder of FOLDERS.map((name) => storePath(store, name))) {
    if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new PlanrelayError('UNSAFE_STATE', `${folder} is a symbolic link.`, { hint: 'Remove the link.' });
    }
    fs.mkdirSync(folder, { recursive: true });
  }
  if (fs.existsSync(storePath(store, 'HEAD'))) return;
  const format = `[extensions]\nobjectFormat = ${store.repository.objectFormat}\n`;
  writeStoreFile(store, 'config', `[core]\nrepositoryFormatVersion = 1\nbare = true\n${format}`);
  writeStoreFile(store, 'HEAD', 'ref: refs/heads/none\n');
}
