import fs from 'node:fs';
import { join } from 'node:path';
import { indexOf, type LatestSnapshot } from './latest-snapshot.js';
import { quotePath, within } from './paths.js';
import { type RestorePoint, readPoint, type SavedFile } from './point-file.js';
import { runGit } from './run-git.js';
import { listIgnored } from './scan.js';
import { onWorkingFiles, type SnapshotStore } from './store.js';
import { listTree, MODES, type TreeEntry } from './tree.js';
import { inspectFiles, pathsOfKind, type WorkingFile } from './working-files.js';

/** Readable by all and writable by the owner, as git would create the file. */
const USUAL_PERMISSIONS = 0o644;
const OWNER_EXECUTES = 0o100;

/**
 * Describes the files of the latest snapshot as they are on disk. A tree is not enough: it holds what line-ending
 * rules and filters made of them.
 */
export async function capturePoint(store: SnapshotStore, latest: LatestSnapshot): Promise<RestorePoint> {
  const [{ files, unreadable }, ignored] = await Promise.all([
    latest.since ? captureUpdates(store, latest.since, latest.vanished) : captureTree(store, latest.tree),
    listIgnored(onWorkingFiles(store, indexOf(store, latest))),
  ]);
  const isExcluded = within(store.exclude);
  const unsaved = new Set([...ignored, ...latest.unseen, ...unreadable].filter((path) => !isExcluded(path)));
  return { tree: latest.tree, files, unsaved: [...unsaved] };
}

/** Copies the exact bytes of files into the store, unless git already has them. */
export async function captureFiles(store: SnapshotStore, found: WorkingFile[]): Promise<SavedFile[]> {
  const { root, indexFile } = store.repository;
  const context = onWorkingFiles(store, indexFile);
  const hash = async (source: string, input: string | Buffer) =>
    input.length > 0 ? (await runGit(context, ['hash-object', '-w', '--no-filters', source], input)).split('\n') : [];

  const plain = found.filter((file) => file.kind === 'file');
  const ids = await hash('--stdin-paths', plain.map(({ path }) => `${quotePath(path)}\n`).join(''));
  const saved = plain.map(({ path, permissions }, at): SavedFile => {
    const mode = permissions & OWNER_EXECUTES ? MODES.executable : MODES.file;
    const isUsual = (permissions & USUAL_PERMISSIONS) === USUAL_PERMISSIONS;
    return { path, content: { mode, id: ids[at] ?? '', permissions: isUsual ? undefined : permissions } };
  });
  for (const path of pathsOfKind(found, 'link')) {
    const [id = ''] = await hash('--stdin', fs.readlinkSync(join(root, path), 'buffer'));
    saved.push({ path, content: { mode: MODES.link, id } });
  }
  return [...saved, ...pathsOfKind(found, 'absent').map((path) => ({ path, content: null }))];
}

export function isSameContent(one: Content | null | undefined, other: Content | null | undefined): boolean {
  return one?.id === other?.id && one?.mode === other?.mode && one?.permissions === other?.permissions;
}

export type Content = TreeEntry & { permissions?: number | undefined };

/** Reads every file: one that git calls clean can differ from its blob too. */
async function captureTree(store: SnapshotStore, tree: string) {
  const entries = await listTree(store, tree);
  const found = inspectFiles(store.repository.root, entries.keys());
  const saved = await captureFiles(store, withoutLinks(found));
  return {
    files: saved.filter(({ path, content }) => !isSameContent(content, entries.get(path))),
    unreadable: pathsOfKind(found, 'unreadable'),
  };
}

async function captureUpdates(store: SnapshotStore, since: { point: string; updated: string[] }, vanished: string[]) {
  const outdated = new Set([...since.updated, ...vanished]);
  const unchanged = readPoint(store, since.point).files.filter(({ path }) => !outdated.has(path));
  const found = inspectFiles(store.repository.root, since.updated);
  return {
    files: [...unchanged, ...(await captureFiles(store, withoutLinks(found)))],
    unreadable: pathsOfKind(found, 'unreadable'),
  };
}

/** No filter touches a link, so the tree has it right. */
function withoutLinks(found: WorkingFile[]): WorkingFile[] {
  return found.filter(({ kind }) => kind !== 'link');
}
