import { listUnfinished } from '../git/history/head.js';
import { HUGE_FILE_MEGABYTES, inspectFiles, pathsOfKind } from '../git/working-files.js';
import { onWorkingFiles, type Workspace, withWorkspace } from '../workspace.js';
import { indexFileOf, readLatest } from './latest-snapshot.js';
import { listNewlyIgnored } from './newly-ignored.js';
import { listFlaggedPaths } from './private-index.js';
import { scanFiles, type UnseenReason } from './scan.js';
import { updateSnapshot } from './snapshot.js';
import { listTree, MODES } from './tree.js';

const PATHS_NAMED = 10;

/**
 * Sentences for the reviewer about what the latest snapshot cannot show. Given the tree that the diff starts
 * `from`, they also name the files that a rule added since then hides.
 */
export function describeSnapshotGaps(workspace: Workspace, from?: string): Promise<string[]> {
  return withWorkspace(workspace, async () => {
    const { root, indexFile } = workspace.repository;
    const latest = readLatest(workspace) ?? (await updateSnapshot(workspace));
    const [entries, flagged, { unseen }, newlyIgnored, unfinished] = await Promise.all([
      listTree(workspace, latest.tree),
      listFlaggedPaths(onWorkingFiles(workspace, indexFile)),
      // The snapshot has kept their paths, but not why it left them out.
      latest.unseen.length > 0
        ? scanFiles(workspace, onWorkingFiles(workspace, indexFileOf(workspace, latest)))
        : { unseen: [] },
      from ? listNewlyIgnored(workspace, from, latest) : [],
      listUnfinished(workspace.repository),
    ]);
    const unseenAs = (reason: UnseenReason) => unseen.filter((file) => file.reason === reason).map(({ path }) => path);
    const repositories = [...entries].filter(([, { mode }]) => mode === MODES.repository).map(([path]) => path);
    const marked = inspectFiles(root, new Set([...flagged.assumeUnchanged, ...flagged.skipWorktree]));

    const gaps: [string, string[]][] = [
      [
        'The diff shows no edits inside submodules and nested repositories',
        [...repositories, ...unseenAs('repository without a commit')],
      ],
      [
        'The diff shows no changes to what could not be read (no permission, or a name that is not UTF-8)',
        unseenAs('unreadable'),
      ],
      [`The diff leaves out untracked files over ${HUGE_FILE_MEGABYTES} MB`, unseenAs('huge')],
      ['The diff leaves out files that are hidden by a new .gitignore rule', newlyIgnored],
      [
        'The diff shows edits to files marked assume-unchanged or skip-worktree, but a commit would leave them out',
        pathsOfKind(marked, 'file', 'link'),
      ],
    ];
    return [
      ...gaps.filter(([, paths]) => paths.length > 0).map(([fact, paths]) => `${fact}: ${namePaths(paths)}.`),
      ...unfinished.map((name) => `A git ${name} is in progress: the diff may hold its changes and conflict markers.`),
    ];
  });
}

function namePaths(paths: string[]): string {
  const named = paths.toSorted().slice(0, PATHS_NAMED).join(', ');
  return paths.length > PATHS_NAMED ? `${named} and ${paths.length - PATHS_NAMED} more` : named;
}
