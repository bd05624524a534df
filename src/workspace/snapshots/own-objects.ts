// git writes no object that it can find in the user's repository. But what was only staged, stashed or amended away
// is gone from there after their `git gc`, so all that matters is copied into objects of our own.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname } from 'node:path';
import { deflateSync } from 'node:zlib';
import { emptyTree, resolveTree } from '../git/repository.js';
import { runGit } from '../git/run-git.js';
import { replaceFile } from '../replace-file.js';
import { inSnapshots, snapshotsPath, type Workspace } from '../workspace.js';
import { compareTrees, MODES } from './tree.js';

/** The index of about 5,000 files. */
const SMALL_INDEX_BYTES = 512 * 1024;

/** Copies what `tree` adds to `previous` and only the user's repository holds. */
export async function keepObjects(workspace: Workspace, tree: string, previous: string | undefined): Promise<void> {
  const added = previous ? await listAdded(workspace, previous, tree) : await listFirst(workspace, tree);
  const borrowed = added.filter((id) => !isOwn(workspace, id));
  if (borrowed.length === 0) return;
  const pack = ['pack-objects', '--quiet', '--window=0', snapshotsPath(workspace, 'objects/pack/pack')];
  await runGit(inSnapshots(workspace), pack, `${[...new Set(borrowed)].join('\n')}\n`);
}

/** Stores bytes as git would, without starting it, and returns their id. */
export function writeBlob(workspace: Workspace, bytes: Buffer): string {
  const object = Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]);
  const id = createHash(workspace.repository.objectFormat).update(object).digest('hex');
  if (isOwn(workspace, id)) return id;
  fs.mkdirSync(dirname(snapshotsPath(workspace, fileOf(id))), { recursive: true });
  replaceFile(snapshotsPath(workspace, fileOf(id)), deflateSync(object, { level: 1 }));
  return id;
}

async function listAdded(workspace: Workspace, previous: string, tree: string): Promise<string[]> {
  if (previous === tree) return [];
  const entries = (await compareTrees(workspace, previous, tree)).map(([, entry]) => entry);
  const stored = entries.filter(({ mode }) => mode !== MODES.absent && mode !== MODES.repository);
  return [tree, ...stored.map(({ id }) => id)];
}

/** A small project is copied whole. A large one leaves HEAD's files to the user's history and reflog. */
async function listFirst(workspace: Workspace, tree: string): Promise<string[]> {
  const { repository } = workspace;
  const indexBytes = fs.statSync(repository.indexFile, { throwIfNoEntry: false })?.size ?? 0;
  const base = indexBytes > SMALL_INDEX_BYTES ? await resolveTree(repository) : emptyTree(repository);
  if (base === tree) return [];
  const list = ['rev-list', '--objects', '--no-object-names', '--missing=allow-any', tree, `^${base}`];
  return (await runGit(inSnapshots(workspace), list)).split('\n').filter(Boolean);
}

/** Does not look into packs, so an object may be copied twice. An empty file is what a crash leaves. */
function isOwn(workspace: Workspace, id: string): boolean {
  return Boolean(fs.statSync(snapshotsPath(workspace, fileOf(id)), { throwIfNoEntry: false })?.size);
}

function fileOf(id: string): string {
  return `objects/${id.slice(0, 2)}/${id.slice(2)}`;
}
