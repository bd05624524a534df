import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { quotePath } from '../git/paths.js';
import { runGit } from '../git/run-git.js';
import { objectIdSchema } from '../git/stored-values.js';
import type { WorkingFile } from '../git/working-files.js';
import { writeBlob } from '../snapshots/own-objects.js';
import { MODES, type TreeEntry } from '../snapshots/tree.js';
import { inOwnObjects, STORAGE_CONFIG, type Workspace } from '../workspace.js';

/** Readable by all and writable by the owner, as git would create the file. */
const USUAL_PERMISSIONS = 0o644;
const OWNER_EXECUTES = 0o100;
const CHUNK_BYTES = 2 ** 20;

export const contentSchema = z.object({
  mode: z.enum([MODES.file, MODES.executable, MODES.link]),
  id: objectIdSchema,
  /** Only for a file that is private or read-only. */
  permissions: z.int().min(0).max(0o777).optional(),
});

/** A file or link as it was on disk. `id` is the git object that holds its raw bytes. */
export type Content = TreeEntry & { permissions?: number | undefined };

export function isSameContent(one: Content | null | undefined, other: Content | null | undefined): boolean {
  return one?.id === other?.id && one?.mode === other?.mode && one?.permissions === other?.permissions;
}

export function describeAccess(permissions: number) {
  return {
    mode: permissions & OWNER_EXECUTES ? MODES.executable : MODES.file,
    permissions: (permissions & USUAL_PERMISSIONS) === USUAL_PERMISSIONS ? undefined : permissions,
  };
}

/** Copies the raw bytes of the files and links among `found` into our own objects, even if the user's git has them. */
export async function keepBytes(workspace: Workspace, found: WorkingFile[]): Promise<Map<string, Content>> {
  const { root } = workspace.repository;
  const large = found.filter((file) => file.kind === 'file' && file.size > CHUNK_BYTES).map(({ path }) => path);
  const streamed = await streamBlobs(workspace, large);
  const kept = new Map<string, Content>();
  for (const file of found) {
    const absolute = join(root, file.path);
    if (file.kind === 'link') {
      kept.set(file.path, { mode: MODES.link, id: writeBlob(workspace, fs.readlinkSync(absolute, 'buffer')) });
    } else if (file.kind === 'file') {
      const id = streamed.get(file.path) ?? writeBlob(workspace, fs.readFileSync(absolute));
      kept.set(file.path, { ...describeAccess(file.permissions), id });
    }
  }
  return kept;
}

/** git stores a large file without holding it in memory. */
async function streamBlobs(workspace: Workspace, paths: string[]): Promise<Map<string, string | undefined>> {
  if (paths.length === 0) return new Map();
  const list = paths.map((path) => `${quotePath(join(workspace.repository.root, path))}\n`).join('');
  const context = { ...inOwnObjects(workspace), config: STORAGE_CONFIG };
  const ids = (await runGit(context, ['hash-object', '-w', '--no-filters', '--stdin-paths'], list)).split('\n');
  return new Map(paths.map((path, at) => [path, ids[at]]));
}

/** What `keepBytes` would say of a file under `folder`, without keeping it. Null for all but a file or a link. */
export function readContent({ repository }: Workspace, file: WorkingFile, folder = repository.root): Content | null {
  const absolute = join(folder, file.path);
  const hash = createHash(repository.objectFormat);
  if (file.kind === 'link') {
    const target = fs.readlinkSync(absolute, 'buffer');
    return { mode: MODES.link, id: hash.update(`blob ${target.length}\0`).update(target).digest('hex') };
  }
  if (file.kind !== 'file') return null;
  hash.update(`blob ${file.size}\0`);
  for (const chunk of readChunks(absolute, file.size)) hash.update(chunk);
  return { ...describeAccess(file.permissions), id: hash.digest('hex') };
}

function* readChunks(file: string, size: number): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(Math.min(size + 1, CHUNK_BYTES));
  const descriptor = fs.openSync(file, 'r');
  try {
    for (let read = fs.readSync(descriptor, buffer); read > 0; read = fs.readSync(descriptor, buffer)) {
      yield buffer.subarray(0, read);
    }
  } finally {
    fs.closeSync(descriptor);
  }
}
