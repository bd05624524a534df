import { within } from '../git/paths.js';
import { type GitContext, listGit } from '../git/run-git.js';
import { inspectFiles, pathsOfKind } from '../git/working-files.js';
import { onWorkingFiles, type Workspace } from '../workspace.js';
import { listTree } from './tree.js';

/**
 * Decides which ignored files belong in a snapshot: those that the user's index tracks, and those of the watched
 * tree. So force-adding, un-tracking or ignoring a file hides no edit, while `node_modules`, once exposed by a
 * broken `.gitignore`, leaves again when that is repaired.
 */
export async function reviewIgnoredFiles(
  workspace: Workspace,
  context: GitContext,
  { watchedTree, returned }: { watchedTree: string | null; returned: string[] },
): Promise<{ joining: string[]; leaving: string[]; missing: string[] }> {
  const { root, indexFile } = workspace.repository;
  const [held, tracked] = await Promise.all([
    listIgnoredInIndex(context),
    listIgnoredInIndex(onWorkingFiles(workspace, indexFile)),
  ]);
  const doubtful = [...held, ...returned].filter((path) => !tracked.has(path));
  const watched = watchedTree && doubtful.length > 0 ? await listTree(workspace, watchedTree) : undefined;

  const isExcluded = within(workspace.exclude);
  const wanted = [...tracked, ...doubtful.filter((path) => watched?.has(path))];
  const newcomers = inspectFiles(
    root,
    wanted.filter((path) => !held.has(path) && !isExcluded(path)),
  );
  return {
    joining: pathsOfKind(newcomers, 'file', 'link'),
    leaving: doubtful.filter((path) => held.has(path) && !watched?.has(path)),
    missing: pathsOfKind(newcomers, 'absent'),
  };
}

async function listIgnoredInIndex(context: GitContext): Promise<Set<string>> {
  return new Set(await listGit(context, ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']));
}
