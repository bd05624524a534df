import { describeAccess, isSameContent, keepBytes } from '../gate/content.js';
import { within } from '../git/paths.js';
import { listGit } from '../git/run-git.js';
import { isWorkingPath } from '../git/stored-values.js';
import { inspectFiles, pathsOfKind, type WorkingFile } from '../git/working-files.js';
import { listIgnored } from '../snapshots/ignore-rules.js';
import { indexFileOf, type LatestSnapshot } from '../snapshots/latest-snapshot.js';
import { listTree } from '../snapshots/tree.js';
import { onWorkingFiles, type Workspace } from '../workspace.js';
import { type RestorePoint, readPoint, type SavedFile } from './point-file.js';

/** Leaves only the files with an attribute that can change their bytes and yet keep their size. */
const FILTERED_FILES = ':(exclude,attr:!filter !working-tree-encoding)';

/**
 * Describes the files of the latest snapshot as they are on disk. A tree is not enough: it holds what line-ending
 * rules and filters made of them.
 */
export async function capturePoint(workspace: Workspace, latest: LatestSnapshot): Promise<RestorePoint> {
  const { files, unsaved } = latest.point
    ? await captureUpdates(workspace, latest, readPoint(workspace, latest.point))
    : await captureAll(workspace, latest);
  const isExcluded = within(workspace.exclude);
  const paths = new Set([...unsaved, ...latest.unseen].filter((path) => isWorkingPath(path) && !isExcluded(path)));
  return { tree: latest.tree, files, unsaved: [...paths] };
}

async function captureFiles(workspace: Workspace, found: WorkingFile[]): Promise<SavedFile[]> {
  const saved = Array.from(await keepBytes(workspace, found), ([path, content]) => ({ path, content }));
  return [...saved, ...pathsOfKind(found, 'absent').map((path) => ({ path, content: null }))];
}

/** Looks at every file, since one that git calls clean can differ from its blob too, but reads only the suspects. */
async function captureAll(workspace: Workspace, latest: LatestSnapshot) {
  const context = onWorkingFiles(workspace, indexFileOf(workspace, latest));
  const [entries, ignored, filtered] = await Promise.all([
    listTree(workspace, latest.tree, { sizes: true }),
    listIgnored(context),
    listGit(context, ['ls-files', '-z', '--', FILTERED_FILES]).then((paths) => new Set(paths)),
  ]);
  const matchesEntry = (file: WorkingFile) => {
    const entry = entries.get(file.path);
    if (file.kind !== 'file' || !entry) return file.kind === 'link';
    const looksSame =
      file.size === entry.size && isSameContent({ ...entry, ...describeAccess(file.permissions) }, entry);
    return looksSame && !filtered.has(file.path);
  };
  const suspects = inspectFiles(workspace.repository.root, entries.keys()).filter((file) => !matchesEntry(file));
  return {
    files: await captureFiles(workspace, suspects),
    unsaved: [...ignored, ...pathsOfKind(suspects, 'unreadable')],
  };
}

/** Costs no walk of the working directory, so it does not learn of files that were ignored since `earlier`. */
async function captureUpdates(workspace: Workspace, { updated, vanished }: LatestSnapshot, earlier: RestorePoint) {
  const outdated = new Set([...updated, ...vanished]);
  const fresh = await captureFiles(workspace, inspectFiles(workspace.repository.root, updated));
  return {
    files: [...earlier.files.filter(({ path }) => !outdated.has(path)), ...fresh],
    unsaved: earlier.unsaved,
  };
}
