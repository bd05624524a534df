import { type Access, accessKey, isSameAccess } from '../file-access.js';
import { keepBytes, modeOf } from '../gate/content.js';
import { within } from '../git/paths.js';
import { listGit } from '../git/run-git.js';
import { isWorkingPath } from '../git/stored-values.js';
import { inspectFiles, pathsOfKind, type WorkingFile } from '../git/working-files.js';
import { listIgnored } from '../snapshots/ignore-rules.js';
import { indexFileOf, type LatestSnapshot } from '../snapshots/latest-snapshot.js';
import { listTree } from '../snapshots/tree.js';
import { onWorkingFiles, type Workspace } from '../workspace.js';
import { listUnusualFolders } from './folder-access.js';
import { type RestorePoint, readPoint, type SavedFile } from './point-file.js';

/** Leaves only the files with an attribute that can change their bytes and yet keep their size. */
const FILTERED_FILES = ':(exclude,attr:!filter !working-tree-encoding)';

/**
 * Describes the files of the latest snapshot as they are on disk. A tree is not enough: it holds what line-ending
 * rules and filters made of them.
 */
export async function capturePoint(workspace: Workspace, latest: LatestSnapshot): Promise<RestorePoint> {
  const { unsaved, ...captured } = latest.point
    ? await captureUpdates(workspace, latest, readPoint(workspace, latest.point))
    : await captureAll(workspace, latest);
  const isExcluded = within(workspace.exclude);
  const paths = new Set([...unsaved, ...latest.unseen].filter((path) => isWorkingPath(path) && !isExcluded(path)));
  return { ...captured, tree: latest.tree, unsaved: [...paths] };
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
  const found = inspectFiles(workspace.repository.root, entries.keys());
  const usualAccess = findUsualAccess(found);
  const suspects: WorkingFile[] = [];
  const unusual: SavedFile[] = [];
  for (const file of found) {
    const entry = entries.get(file.path);
    if (file.kind === 'link') continue;
    if (file.kind !== 'file' || file.size !== entry?.size || filtered.has(file.path)) suspects.push(file);
    else if (entry.mode !== modeOf(file.access) || !isSameAccess(file.access, usualAccess)) {
      unusual.push({ path: file.path, content: { id: entry.id, mode: modeOf(file.access), ...file.access } });
    }
  }
  return {
    files: [...unusual, ...(await captureFiles(workspace, suspects))],
    unsaved: [...ignored, ...pathsOfKind(suspects, 'unreadable')],
    usualAccess,
    folders: listUnusualFolders(workspace.repository.root, [...entries.keys()]),
  };
}

function findUsualAccess(files: WorkingFile[]): Access | undefined {
  const counts = new Map<string, number>();
  let usual: { access: Access; count: number } | undefined;
  for (const file of files) {
    if (file.kind !== 'file') continue;
    const count = (counts.get(accessKey(file.access)) ?? 0) + 1;
    counts.set(accessKey(file.access), count);
    if (count > (usual?.count ?? 0)) usual = { access: file.access, count };
  }
  return usual?.access;
}

/** Costs no walk of the working directory, so it does not learn of files that were ignored since `earlier`. */
async function captureUpdates(workspace: Workspace, { updated, vanished }: LatestSnapshot, earlier: RestorePoint) {
  const outdated = new Set([...updated, ...vanished]);
  const fresh = await captureFiles(workspace, inspectFiles(workspace.repository.root, updated));
  return {
    files: [...earlier.files.filter(({ path }) => !outdated.has(path)), ...fresh],
    unsaved: earlier.unsaved,
    usualAccess: earlier.usualAccess,
    folders: earlier.folders,
  };
}
