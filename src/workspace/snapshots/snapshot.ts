import fs from 'node:fs';
import { basename } from 'node:path';
import { runGit } from '../../git/run-git.js';
import { inspectFiles, pathsOfKind } from '../../git/working-files.js';
import { onWorkingFiles, snapshotsPath, type Workspace, withWorkspace } from '../workspace.js';
import { matchIgnoreRules } from './ignore-rules.js';
import { keepObjects } from './keep-objects.js';
import { indexFileOf, type LatestSnapshot, readLatest, writeLatest } from './latest-snapshot.js';
import { copyIndex, seedIndex, stampOfUsersIndex, updateIndex } from './private-index.js';
import { scanFiles } from './scan.js';
import { reviewIgnoredFiles } from './watched-files.js';

type Changes = { updated: string[]; removed: string[]; vanished: string[]; unseen: string[] };

/** Records the working directory as a git tree, and returns its id. One process at a time may call this. */
export function takeSnapshot(workspace: Workspace): Promise<string> {
  return withWorkspace(workspace, async () => (await updateSnapshot(workspace)).tree);
}

/** Takes a snapshot, and returns all that is known about it. */
export async function updateSnapshot(workspace: Workspace): Promise<LatestSnapshot> {
  const previous = readLatest(workspace);
  const usersIndex = stampOfUsersIndex(workspace);
  const wasStaged = usersIndex !== previous?.usersIndex;
  const oldIndex = previous ? indexFileOf(workspace, previous) : await seedIndex(workspace);
  const changes = await findChanges(workspace, oldIndex, previous, wasStaged);

  const isUnchanged = previous && changes.updated.length + changes.removed.length === 0;
  const { tree, index } = isUnchanged ? previous : await writeTree(workspace, oldIndex, changes);
  if (wasStaged) await keepObjects(workspace, tree, previous?.tree);

  const latest: LatestSnapshot = {
    version: 1,
    tree,
    index,
    usersIndex,
    watchedTree: previous?.watchedTree ?? null,
    vanished: changes.vanished,
    unseen: changes.unseen,
    point: previous?.point ?? null,
    updated: without([...(previous?.updated ?? []), ...changes.updated], changes.removed),
  };
  writeLatest(workspace, latest);
  clearScratch(workspace, index);
  return latest;
}

async function findChanges(
  workspace: Workspace,
  index: string,
  previous: LatestSnapshot | undefined,
  wasStaged: boolean,
): Promise<Changes> {
  const context = onWorkingFiles(workspace, index);
  const existing = (paths: string[]) => pathsOfKind(inspectFiles(workspace.repository.root, paths), 'file', 'link');
  const [scan, nowIgnored] = await Promise.all([
    scanFiles(workspace, context),
    matchIgnoreRules(context, existing(previous?.updated ?? [])),
  ]);
  const vanished = previous?.vanished ?? [];
  const back = existing(vanished);
  const returned = without(back, scan.updated);
  // Only these events can change which ignored files belong, and the review costs two passes over the index.
  const { joining, leaving, missing } =
    previous && (wasStaged || nowIgnored.length > 0 || returned.length > 0)
      ? await reviewIgnoredFiles(workspace, context, { watchedTree: previous.watchedTree, returned })
      : { joining: [], leaving: [], missing: [] };
  return {
    updated: without([...scan.updated, ...joining], leaving),
    removed: [...scan.removed, ...leaving],
    vanished: without([...vanished, ...scan.removed, ...missing], back),
    unseen: scan.unseen.map(({ path }) => path),
  };
}

async function writeTree(workspace: Workspace, oldIndex: string, { updated, removed }: Changes) {
  const index = copyIndex(workspace, oldIndex);
  const context = onWorkingFiles(workspace, index);
  await updateIndex(context, ['--force-remove'], removed);
  await updateIndex(context, ['--add', '--remove', '--replace'], updated);
  // A partial clone lacks the files outside its sparse checkout.
  const tree = await runGit(context, ['write-tree', '--missing-ok']);
  return { tree: tree.trim(), index: basename(index) };
}

function clearScratch(workspace: Workspace, indexInUse: string): void {
  for (const name of fs.readdirSync(snapshotsPath(workspace, 'work'))) {
    if (name !== indexInUse) fs.rmSync(snapshotsPath(workspace, 'work', name), { recursive: true, force: true });
  }
}

function without(paths: string[], unwanted: string[]): string[] {
  const rest = new Set(paths);
  for (const path of unwanted) rest.delete(path);
  return [...rest];
}
