import type { SimpleCommand } from '../shell/command-line.js';
import { type ChangedPath, listChangedPaths } from './changed-paths.js';

/** Stands for the root where there is no repository to look at. */
const ROOT = '/parent/repository';
/** Something inside the temporary folder, by a name of its own. */
const SCRATCH_PATH = /^\/tmp\/\w/;
const EVERYTHING = /^\/?(?:\*{1,2}|\.\*|\.\[.*)?\/?$/;

/** Why a recursive removal goes too far, by its text alone; or `null`. */
export function findRemovalRisk(commands: SimpleCommand[]): string | null {
  const changes = listChangedPaths(commands, { root: ROOT, folder: ROOT, variables: {} });
  const removals = changes.filter(({ effect, isRecursive }) => effect === 'removes' && isRecursive);
  return removals.map(describeRemoval).find(Boolean) ?? null;
}

export function removesEverything({ effect, isRecursive, names, absolute }: ChangedPath, root: string): boolean {
  const takesAll = effect === 'removes' && isRecursive === true && names === undefined;
  return takesAll && `${absolute}/`.startsWith(`${root}/`) && EVERYTHING.test(absolute?.slice(root.length) ?? '');
}

function describeRemoval(change: ChangedPath): string | null {
  const { program, path, names = [] } = change;
  const absolute = change.absolute ?? '';
  if (SCRATCH_PATH.test(absolute)) return null;
  if (!`${absolute}/`.startsWith(`${ROOT}/`)) return `${program} removes ${path}, which may be outside the repository`;
  if (removesEverything(change, ROOT)) return `${program} removes everything in the repository`;
  return [...absolute.split('/'), ...names].includes('.git') ? `${program} removes the repository's history` : null;
}
