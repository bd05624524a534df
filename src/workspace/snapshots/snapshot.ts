import fs from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../errors.js';
import { parentsOf } from '../git/paths.js';
import { runGit } from '../git/run-git.js';
import { inspectFiles, listEntries, pathsOfKind } from '../git/working-files.js';
import { onWorkingFiles, snapshotsPath, type Workspace, withWorkspace } from '../workspace.js';
import { matchIgnoreRules } from './ignore-rules.js';
import { indexFileOf, type LatestSnapshot, readLatest, writeLatest } from './latest-snapshot.js';
import { keepObjects } from './own-objects.js';
import { copyIndex, seedIndex, stampOfUsersIndex, updateIndex } from './private-index.js';
import { scanFiles } from './scan.js';
import { reviewIgnoredFiles } from './watched-files.js';

type Changes = Record<'updated' | 'added' | 'removed' | 'vanished' | 'unseen' | 'bareFolders', string[]>;

const DAMAGED_INDEX = /index file (?:smaller|corrupt)|index entry format/;

/** Records the working directory as a git tree, and returns its id. One process at a time may call this. */
export function takeSnapshot(workspace: Workspace): Promise<string> {
  return withWorkspace(workspace, async () => (await updateSnapshot(workspace)).tree);
}

/** Takes a snapshot, and returns all that is known about it. */
export async function updateSnapshot(workspace: Workspace): Promise<LatestSnapshot> {
  const previous = readLatest(workspace);
  try {
    return await snapshotAfter(workspace, previous);
  } catch (error) {
    // The index is only a cache, so damage to it costs no more than starting afresh.
    if (!previous || !DAMAGED_INDEX.test(messageOf(error))) throw error;
    return snapshotAfter(workspace, undefined);
  }
}

async function snapshotAfter(workspace: Workspace, previous: LatestSnapshot | undefined): Promise<LatestSnapshot> {
  const usersIndex = stampOfUsersIndex(workspace);
  const start = await chooseIndex(workspace, previous);
  const changes = await findChanges(workspace, start.index, previous, usersIndex !== previous?.usersIndex);

  const isUnchanged =
    previous?.index === basename(start.index) && changes.updated.length + changes.removed.length === 0;
  const { tree, index } = isUnchanged ? previous : await writeTree(workspace, start.index, changes);
  // A workspace that has a lender is thrown away after use.
  if (!workspace.lender) await keepObjects(workspace, tree, previous?.tree);

  const latest: LatestSnapshot = {
    version: 1,
    tree,
    index,
    usersIndex,
    watchedTree: previous?.watchedTree ?? null,
    vanished: changes.vanished,
    unseen: changes.unseen,
    bareFolders: changes.bareFolders,
    leftOut: start.leftOut,
    point: previous?.point ?? null,
    updated: without([...(previous?.updated ?? []), ...changes.updated], changes.removed),
    added: without([...(previous?.added ?? []), ...changes.added], changes.removed),
  };
  if (!isDeepStrictEqual(latest, previous)) writeLatest(workspace, latest);
  clearScratch(workspace, index);
  return latest;
}

/** The last snapshot's index serves, unless something has appeared where a sparse checkout had left it out. */
async function chooseIndex(workspace: Workspace, previous: LatestSnapshot | undefined) {
  const { root, indexFile } = workspace.repository;
  if (!previous) return seedIndex(workspace, indexFile);
  const index = indexFileOf(workspace, previous);
  const hasAppeared = inspectFiles(root, previous.leftOut).some(({ kind }) => kind !== 'absent');
  return hasAppeared ? seedIndex(workspace, index) : { index, leftOut: previous.leftOut };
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
    matchIgnoreRules(context, existing(previous?.added ?? [])),
  ]);
  const vanished = previous?.vanished ?? [];
  const back = existing(vanished);
  const returned = without(back, scan.updated);
  // Only these events can change which ignored files belong, and the review costs two passes over the index.
  const { joining, leaving, missing } =
    previous && (wasStaged || nowIgnored.length > 0 || returned.length > 0)
      ? await reviewIgnoredFiles(workspace, context, { watchedTree: previous.watchedTree, returned })
      : { joining: [], leaving: [], missing: [] };
  const newNames = new Map(previous?.caseRenames?.map((path) => [path.toLowerCase(), path]));
  const updated = scan.updated.map((path) => newNames.get(path.toLowerCase()) ?? path);
  return {
    updated: without([...updated, ...joining], leaving),
    added: scan.added,
    removed: [...scan.removed, ...without(scan.updated, updated), ...leaving],
    vanished: without([...vanished, ...scan.removed, ...missing], back),
    unseen: scan.unseen.map(({ path }) => path),
    bareFolders: [...scan.bareFolders, ...listEmptied(workspace.repository.root, scan.removed)],
  };
}

function listEmptied(root: string, removed: string[]): string[] {
  return [...new Set(removed.flatMap(parentsOf))].filter((folder) => listEntries(root, folder)?.length === 0);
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
