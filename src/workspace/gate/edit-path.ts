import fs from 'node:fs';
import { dirname, isAbsolute, join, normalize, resolve, sep } from 'node:path';
import { PlanrelayError } from '../../errors.js';
import { isOffLimits } from '../git/repository.js';
import { repositoryPath } from '../git/repository-path.js';
import { STATE_DIRECTORY } from '../state-files.js';
import type { Workspace } from '../workspace.js';

const MOST_LINKS = 40;
/** `git~1` is the short name that Windows gives to `.git`. */
const PRIVATE_NAMES = new Set(['.git', 'git~1', STATE_DIRECTORY]);
/** Windows passes over final dots and spaces and what follows a colon, and macOS over invisible characters. */
const IGNORED_IN_A_NAME = /(?<![. ])[. ]*(?::.*)?$|\p{Cf}/gu;

/**
 * The path from the root, free of links, that an edit of `path` really changes. With `followLast` off, that of a link
 * is the link itself. Refuses a path that leaves the repository or enters the folder of git or of planrelay.
 */
export function resolveEditPath({ repository }: Workspace, path: string, { followLast = true } = {}): string {
  const { root, gitDirectory } = repository;
  if (isAbsolute(path) || path.includes('\0')) throw refusePath(path, "is not a path from the repository's root");
  const check = (absolute: string, how: string): string => {
    const inside = repositoryPath(root, absolute);
    if (inside === null) throw refusePath(path, `leads out of the repository${how}`);
    const isPrivate = inside.split('/').some(isPrivateName) || repositoryPath(gitDirectory, absolute) !== null;
    if (isPrivate) throw refusePath(path, `leads into .git or ${STATE_DIRECTORY}${how}`);
    return inside;
  };
  check(join(root, path), '');

  const names = normalize(path).split(sep).filter(Boolean);
  let place = root;
  for (const [at, name] of names.entries()) {
    if (statsOf(place)?.isDirectory() === false) throw refusePath(path, 'lies under a file');
    place = join(place, spellingIn(place, name));
    if (followLast || at < names.length - 1) place = followLinks(place, path);
    check(place, ' through a symbolic link');
  }
  const stats = statsOf(place);
  if (stats?.isDirectory() || path.endsWith('/')) throw refusePath(path, 'is a folder');
  if (stats && !stats.isFile() && !stats.isSymbolicLink()) throw refusePath(path, 'is not a plain file');
  const real = check(place, '');
  if (isOffLimits(repository, real)) throw refusePath(path, `leads outside the folder ${repository.onlyIn}`);
  return real;
}

export function refusePath(path: string, fault: string): PlanrelayError {
  return new PlanrelayError('USAGE', `${path} ${fault}, so planrelay will not edit it.`, {
    hint: 'Correct the path in the plan, or make that change by hand.',
  });
}

function isPrivateName(name: string): boolean {
  return PRIVATE_NAMES.has(name.replace(IGNORED_IN_A_NAME, '').toLowerCase());
}

/** A name that came from macOS is stored decomposed, while a plan spells it composed. */
function spellingIn(folder: string, name: string): string {
  const composed = name.normalize('NFC');
  const hasOneSpelling = composed === name.normalize('NFD');
  if (hasOneSpelling || !statsOf(folder) || statsOf(join(folder, name))) return name;
  return fs.readdirSync(folder).find((entry) => entry.normalize('NFC') === composed) ?? name;
}

/** Like `realpath`, but the place that it leads to need not exist yet. */
function followLinks(place: string, path: string, depth = 0): string {
  if (!statsOf(place)?.isSymbolicLink()) return place;
  if (fs.existsSync(place)) return fs.realpathSync.native(place);
  const target = resolve(dirname(place), fs.readlinkSync(place));
  if (depth === MOST_LINKS || !fs.existsSync(dirname(target))) throw refusePath(path, 'is behind a broken link');
  const folder = fs.realpathSync.native(dirname(target));
  return followLinks(join(folder, target.slice(dirname(target).length)), path, depth + 1);
}

function statsOf(place: string): fs.Stats | undefined {
  return fs.lstatSync(place, { throwIfNoEntry: false });
}
