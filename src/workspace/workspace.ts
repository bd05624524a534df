import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { PlanrelayError } from '../errors.js';
import { explainFailure } from './failures.js';
import { quotePath } from './git/paths.js';
import type { Repository } from './git/repository.js';
import { type GitContext, NULL_DEVICE } from './git/run-git.js';
import { replaceFile } from './replace-file.js';

/** A working folder, and its snapshots in a bare repository of our own that borrows the user's objects. */
export type Workspace = {
  repository: Repository;
  /** Absolute, or relative to the repository's root. */
  directory: string;
  /** Literal paths, relative to the root, that no change list, patch or restore ever holds. */
  exclude: string[];
  /** The absolute directory of another workspace, whose snapshots this one can read. */
  lender?: string;
};

const FOLDERS = ['.', 'objects', 'objects/pack', 'refs', 'points', 'batches', 'work'];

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
export const STORAGE_CONFIG = [
  'index.skipHash=true',
  'core.bigFileThreshold=16m',
  'core.looseCompression=1',
  'pack.compression=1',
];

/** Makes sure that the snapshot repository exists, does `work`, and reports a failure of the file system as IO. */
export async function withWorkspace<Result>(workspace: Workspace, work: () => Promise<Result>): Promise<Result> {
  try {
    createSnapshotRepository(workspace);
    return await work();
  } catch (cause) {
    throw explainFailure(cause);
  }
}

export function snapshotsPath({ repository, directory }: Workspace, ...parts: string[]): string {
  return path.resolve(repository.root, directory, ...parts);
}

/** A path that is not in use, so that no lock of a killed process is in the way. The next snapshot clears it. */
export function scratchPath(workspace: Workspace): string {
  return snapshotsPath(workspace, 'work', randomUUID());
}

export function makeScratchFolder(workspace: Workspace): string {
  const folder = scratchPath(workspace);
  fs.mkdirSync(folder, { mode: 0o700 });
  return folder;
}

/** Runs git on the user's files, with their ignore rules and attributes, but with our index and objects. */
export function onWorkingFiles(workspace: Workspace, index: string): GitContext {
  return {
    cwd: workspace.repository.root,
    env: { ...objectVariables(workspace), GIT_INDEX_FILE: index },
    config: [...SNAPSHOT_CONFIG, ...STORAGE_CONFIG, `lfs.storage=${snapshotsPath(workspace, 'lfs')}`],
  };
}

/** Runs git in the snapshot repository, where no setting, attribute or replacement ref of the user's applies. */
export function inSnapshots(workspace: Workspace, env: Record<string, string> = {}): GitContext {
  const noConfig = { GIT_CONFIG_GLOBAL: NULL_DEVICE, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_COUNT: '0' };
  return {
    cwd: snapshotsPath(workspace),
    env: {
      ...objectVariables(workspace),
      ...noConfig,
      GIT_ATTR_NOSYSTEM: '1',
      GIT_DIR: snapshotsPath(workspace),
      ...env,
    },
    config: [`core.attributesFile=${NULL_DEVICE}`, 'core.quotePath=false'],
  };
}

/** Like `inSnapshots`, but blind to the user's objects: what git finds or writes here outlives their `git gc`. */
export function inOwnObjects(workspace: Workspace, env: Record<string, string> = {}): GitContext {
  return inSnapshots(workspace, { ...env, GIT_ALTERNATE_OBJECT_DIRECTORIES: '' });
}

function objectVariables(workspace: Workspace): Record<string, string> {
  const borrowed = [
    workspace.repository.objectDirectory,
    ...(workspace.lender ? [path.join(workspace.lender, 'objects')] : []),
  ];
  return {
    GIT_OBJECT_DIRECTORY: snapshotsPath(workspace, 'objects'),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed.map(quotePath).join(path.delimiter),
  };
}

/** What `git init --bare` does, without a lock that a killed process could leave behind. Mends damage too. */
function createSnapshotRepository(workspace: Workspace): void {
  for (const folder of FOLDERS.map((name) => snapshotsPath(workspace, name))) {
    const found = fs.lstatSync(folder, { throwIfNoEntry: false });
    if (found?.isSymbolicLink()) {
      throw new PlanrelayError('UNSAFE_STATE', `${folder} is a symbolic link.`, { hint: 'Remove the link.' });
    }
    if (!found?.isDirectory()) fs.mkdirSync(folder, { recursive: true });
  }
  const format = `[extensions]\nobjectFormat = ${workspace.repository.objectFormat}\n`;
  const files = {
    config: `[core]\nrepositoryFormatVersion = 1\nbare = true\n${format}`,
    HEAD: 'ref: refs/heads/none\n',
  };
  for (const [name, text] of Object.entries(files)) {
    const file = snapshotsPath(workspace, name);
    if (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== text) replaceFile(file, text);
  }
}
