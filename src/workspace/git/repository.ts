import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { PlanrelayError } from '../../errors.js';
import { gitFailure, listGit, tryGit } from './run-git.js';
import { isWorkingPath } from './stored-values.js';
import { inspectFiles, pathsOfKind } from './working-files.js';

/** A working directory and the places where git keeps its data. All paths are absolute. */
export type Repository = {
  root: string;
  gitDirectory: string;
  /** What a linked worktree shares with the others. Otherwise the same as `gitDirectory`. */
  commonDirectory: string;
  indexFile: string;
  objectDirectory: string;
  /** `sha1` or `sha256`. */
  objectFormat: string;
  /** If set, this call shows and edits only the files in this folder, given from the root. */
  onlyIn?: string | undefined;
};

const NO_WORKING_DIRECTORY = /not a git repository|must be run in a work tree/;

/** Finds the repository whose working directory holds `cwd`. */
export async function findRepository(cwd: string): Promise<Repository> {
  if (!fs.existsSync(cwd)) throw notARepository(`${cwd} does not exist, so it is not in a git repository.`);
  // git gives some paths relative to the folder it runs in, with its links resolved.
  const folder = fs.realpathSync(cwd);
  const places = ['--show-toplevel', '--git-dir', '--git-common-dir', '--git-path', 'index', '--git-path', 'objects'];
  const args = ['rev-parse', '--show-object-format', ...places];
  const result = await tryGit({ cwd: folder }, args);
  if (NO_WORKING_DIRECTORY.test(result.stderr)) {
    throw notARepository(`${cwd} is not in the working directory of a git repository.`);
  }
  if (result.exitCode !== 0) throw gitFailure(args, result);

  const [objectFormat, ...paths] = result.stdout.split('\n').slice(0, -1);
  const absolute = paths.map((place) => path.resolve(folder, place));
  const [root = '', gitDirectory = '', commonDirectory = '', indexFile = '', objectDirectory, ...rest] = absolute;
  if (!objectFormat || !objectDirectory || rest.length > 0) {
    throw new PlanrelayError('GIT_FAILED', 'The path of this repository holds a line break.', {
      hint: 'Rename the folder.',
    });
  }
  return { root, gitDirectory, commonDirectory, indexFile, objectDirectory, objectFormat };
}

/** Whether the call is limited to a folder that does not hold `file`. */
export function isOffLimits({ onlyIn }: Repository, file: string): boolean {
  return Boolean(onlyIn) && !`${file}/`.startsWith(`${onlyIn}/`);
}

/** The tree of a revision. Before the first commit, that of HEAD is the empty tree. */
export async function resolveTree(repository: Repository, revision = 'HEAD'): Promise<string> {
  // In two steps, because a revision such as `:/subject` would take the suffix for its own text.
  const object = revision === 'HEAD' ? revision : await resolveRevision(repository.root, revision);
  const tree = object && (await resolveRevision(repository.root, `${object}^{tree}`));
  if (tree) return tree;
  if (revision === 'HEAD') return emptyTree(repository);
  throw new PlanrelayError('USAGE', `git knows no revision named "${revision}".`, {
    hint: 'Name a branch, a tag or a commit, such as main or HEAD~1.',
  });
}

export function emptyTree({ objectFormat }: Repository): string {
  return createHash(objectFormat).update('tree 0\0').digest('hex');
}

/** The paths in the user's index that are `folder` or lie under it, in any letter case. */
export function trackedPaths({ root }: Repository, folder: string): Promise<string[]> {
  return listGit({ cwd: root }, ['ls-files', '-z', '--', `:(literal,icase)${folder}`]);
}

/** Those of `paths` that are files, and that git ignores and does not track. */
export async function ignoredFiles({ root }: Repository, paths: string[]): Promise<string[]> {
  const files = pathsOfKind(inspectFiles(root, new Set(paths.filter(isWorkingPath))), 'file', 'link');
  if (files.length === 0) return [];
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--'];
  return listGit({ cwd: root }, [...args, ...files.map((file) => `:(literal)${file}`)]);
}

/** The id of a revision, or `null` if git knows none of that name. */
export async function resolveRevision(root: string, revision: string): Promise<string | null> {
  // git would take these for an option, or answer with a negated id.
  if (revision.startsWith('-') || revision.startsWith('^')) return null;
  const { exitCode, stdout } = await tryGit({ cwd: root }, ['rev-parse', '--verify', '--quiet', revision]);
  return exitCode === 0 ? stdout.trim() : null;
}

function notARepository(message: string): PlanrelayError {
  return new PlanrelayError('NOT_A_REPOSITORY', message, {
    hint: "Go to the project's folder, or run `git init` there.",
  });
}
