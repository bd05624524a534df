import fs from 'node:fs';
import path from 'node:path';
import { minimatch } from 'minimatch';
import { repositoryPath } from '../../workspace/git/repository-path.js';
import { inspectFile, isHuge, listEntries } from '../../workspace/git/working-files.js';
import { isReplaceable } from '../../workspace/replaceable.js';
import { readStart } from '../../workspace/secrets/read-secret-files.js';
import { STATE_DIRECTORY } from '../../workspace/state-files.js';
import type { ChangedPath } from './changed-paths.js';

/** What the guard knows of the repository. Its paths are absolute and free of links, but for those of `isIgnored`. */
export type Surroundings = {
  root: string;
  gitDirectory: string;
  /** The files and folders that git runs as hooks. */
  hooks: string[];
  canUndo: boolean;
  isIgnored: (fromRoot: string) => boolean;
  isMadeByRun: (stats: fs.Stats) => boolean;
};

/** How ELF, Mach-O and Windows programs start. */
const PROGRAM_MARKS = ['\x7fELF', '\xcf\xfa\xed\xfe', 'MZ\x90'];
const WILDCARD = /[*?[]/;
/** Past this, the guard asks instead of looking further. */
const MOST_ENTRIES = 200_000;

/** The first thing that a change would take for good, and why `undo` could not bring it back; or `null`. */
export function describeLoss(change: ChangedPath, absolute: string, around: Surroundings): string | null {
  // A removal takes a link itself, and anything else goes through it.
  const follows = change.effect !== 'removes' || absolute.endsWith('/');
  const named = expandGlobs(absolute).map((file) => realPathOf(file, follows));
  const { entry } = change;
  const targets = named.flatMap((file) => (entry && isFolder(file) ? expandGlobs(path.join(file, entry)) : file));
  for (const target of targets.map((file) => realPathOf(file, follows))) {
    if (change.isOnlyOutside && repositoryPath(around.root, target) !== null) continue;
    const loss =
      describeProtected(target, around) ?? (change.effect === 'touches' ? null : findLoss(target, change, around));
    if (loss) return loss;
  }
  return null;
}

/** The path without links, also where its end does not exist yet. */
export function realPathOf(file: string, followsLast = true): string {
  const folder = path.dirname(file);
  if (folder === file) return file;
  if (followsLast && fs.existsSync(file)) return realOrSame(file);
  return path.join(realPathOf(folder), path.basename(file));
}

export function isHook(file: string, hooks: string[]): boolean {
  return hooks.some((hook) => repositoryPath(hook, file) !== null);
}

/** `/dev/stdout` leads to a pipe, which has no path. */
function realOrSame(file: string): string {
  try {
    return file.startsWith('/dev/std') || file.startsWith('/dev/fd/') ? file : fs.realpathSync(file);
  } catch {
    return file;
  }
}

function describeProtected(file: string, { root, gitDirectory, hooks }: Surroundings): string | null {
  const names = repositoryPath(root, file)?.toLowerCase().split('/') ?? [];
  if (isHook(file, hooks)) return `${show(file, root)}, where git's hooks are`;
  if (names[0] === STATE_DIRECTORY) return `${show(file, root)}, where planrelay keeps the run`;
  const isOfGit = names[0] === '.git' || repositoryPath(gitDirectory, file) !== null;
  return isOfGit ? `${show(file, root)}, where git keeps the repository` : null;
}

function findLoss(target: string, { isRecursive, names }: ChangedPath, around: Surroundings): string | null {
  const isPicked = (file: string) => names?.some((name) => matches(path.basename(file), name, true)) ?? true;
  const queue = [{ file: target, isMeant: isPicked(target) }];
  for (const { file, isMeant } of queue) {
    if (queue.length > MOST_ENTRIES) return `more files in ${show(target, around.root)} than can be looked at`;
    const fromRoot = repositoryPath(around.root, file);
    const guarded = describeProtected(file, around);
    if (guarded && isMeant) return guarded;
    if (guarded || (fromRoot && isReplaceable(around.root, fromRoot, around.isIgnored))) continue;
    if (!isFolder(file)) {
      const why = isMeant ? whyNotRestored(file, fromRoot, around) : null;
      if (why) return `${show(file, around.root)}, which ${why}, so \`undo\` could not bring it back`;
    } else if (isRecursive) {
      const inside = (listEntries(file, '') ?? []).map(({ name }) => path.join(file, name));
      for (const each of inside) queue.push({ file: each, isMeant: isMeant || isPicked(each) });
    }
  }
  return null;
}

function whyNotRestored(file: string, fromRoot: string | null, around: Surroundings): string | null {
  const stats = statsOf(file);
  const isStored = stats !== undefined && (stats.isFile() || stats.isSymbolicLink()) && !isDevice(file);
  if (!isStored || around.isMadeByRun(stats) || isBuiltProgram(file, fromRoot)) return null;
  if (fromRoot === null) return 'is outside the repository';
  if (around.isIgnored(fromRoot)) return 'git ignores';
  if (!around.canUndo) return 'is in no snapshot';
  if (isInOtherRepository(file, around.root)) return 'is in another repository';
  return isHuge(inspectFile(around.root, fromRoot)) ? 'is too large for a snapshot' : null;
}

/** A compiler's output, in the repository or the temporary folder. One that is installed elsewhere may be the only one. */
function isBuiltProgram(file: string, fromRoot: string | null): boolean {
  const isBuiltHere = fromRoot !== null || file.startsWith('/tmp/');
  return isBuiltHere && PROGRAM_MARKS.some((mark) => readStart(file).startsWith(mark));
}

function isDevice(file: string): boolean {
  return file.startsWith('/dev/') && !file.startsWith('/dev/shm/');
}

function isInOtherRepository(file: string, root: string): boolean {
  const folder = path.dirname(file);
  return folder !== root && (fs.existsSync(path.join(folder, '.git')) || isInOtherRepository(folder, root));
}

/** The paths that a glob names, and the glob as written, since it may have been quoted. */
function expandGlobs(pattern: string): string[] {
  const folder = path.dirname(pattern);
  if (!WILDCARD.test(pattern) || folder === pattern) return [pattern];
  const name = path.basename(pattern);
  return expandGlobs(folder).flatMap((parent) => {
    const entries = WILDCARD.test(name) ? (listEntries(parent, '') ?? []).map((entry) => entry.name) : [];
    return [name, ...entries.filter((entry) => matches(entry, name, false))].map((each) => path.join(parent, each));
  });
}

/** `find` matches hidden names too, and may ignore case. */
function matches(name: string, pattern: string, isOfFind: boolean): boolean {
  return minimatch(name, pattern, { dot: isOfFind, nocase: isOfFind, nonegate: true, nocomment: true });
}

function isFolder(file: string): boolean {
  return statsOf(file)?.isDirectory() === true;
}

/** A word that is no path may be too long for one, or lie under a file. */
function statsOf(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file);
  } catch {
    return undefined;
  }
}

function show(file: string, root: string): string {
  return repositoryPath(root, file) || file;
}
