import fs from 'node:fs';
import { parentsOf } from '../git/paths.js';
import { type GitContext, joinRecords, listGit, runGit } from '../git/run-git.js';
import { inspectFiles, pathsOfKind } from '../git/working-files.js';
import { onWorkingFiles, scratchPath, type Workspace } from '../workspace.js';

/** A line of `ls-files -v` starts with a letter: lower case for assume-unchanged, S for skip-worktree. */
const ASSUME_UNCHANGED = /^[a-z]/;
const SKIP_WORKTREE = /^s/i;

/**
 * Starts a private index from another, whose record of file times spares reading every file. Also returns the
 * outermost files and folders that a sparse checkout leaves out.
 */
export async function seedIndex(workspace: Workspace, source: string): Promise<{ index: string; leftOut: string[] }> {
  const { root } = workspace.repository;
  const index = copyIndex(workspace, source);
  const context = onWorkingFiles(workspace, index);
  const { assumeUnchanged, skipWorktree } = await listFlaggedPaths(context);
  // Either flag hides edits. A skipped file that is absent keeps its flag: a sparse checkout deleted nothing.
  const skipped = inspectFiles(root, skipWorktree);
  await updateIndex(context, ['--no-assume-unchanged'], assumeUnchanged);
  await updateIndex(context, ['--no-skip-worktree'], pathsOfKind(skipped, 'file', 'link'));
  // Written out once, the copy no longer depends on the shared half of a split index.
  await runGit(context, ['update-index', '--force-write-index']);
  return { index, leftOut: outermostAbsent(root, pathsOfKind(skipped, 'absent')) };
}

function outermostAbsent(root: string, paths: string[]): string[] {
  const absent = new Set(pathsOfKind(inspectFiles(root, new Set(paths.flatMap(parentsOf))), 'absent'));
  return [...new Set(paths.map((path) => parentsOf(path).find((parent) => absent.has(parent)) ?? path))];
}

/** Copies an index to a new path. Where there is no index, the new path stays free, which git reads as empty. */
export function copyIndex(workspace: Workspace, source: string): string {
  const copy = scratchPath(workspace);
  const stats = fs.statSync(source, { throwIfNoEntry: false });
  if (!stats) return copy;
  fs.copyFileSync(source, copy);
  // git distrusts entries as new as their index. With a later time, it would miss an edit made in the same second.
  const seconds = Math.floor(stats.mtimeMs / 1000);
  fs.utimesSync(copy, seconds, seconds);
  return copy;
}

export async function updateIndex(context: GitContext, options: string[], paths: string[]): Promise<void> {
  if (paths.length > 0) await runGit(context, ['update-index', ...options, '-z', '--stdin'], joinRecords(paths));
}

export async function listFlaggedPaths(context: GitContext) {
  const lines = await listGit(context, ['ls-files', '-z', '-v']);
  const flagged = (flag: RegExp) => lines.filter((line) => flag.test(line)).map((line) => line.slice(2));
  return { assumeUnchanged: flagged(ASSUME_UNCHANGED), skipWorktree: flagged(SKIP_WORKTREE) };
}

/** Text that changes whenever the user stages, un-tracks or commits a file. */
export function stampOfUsersIndex({ repository }: Workspace): string {
  const stats = fs.statSync(repository.indexFile, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : 'none';
}
