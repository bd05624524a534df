import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { type Access, accessSchema, type PartOfAccess } from '../file-access.js';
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
  ...accessSchema.partial().shape,
});

/** A file or link as it was on disk. `id` is the git object that holds its raw bytes. A tree's entry has no access. */
export type Content = TreeEntry & PartOfAccess;

export function isSameContent(one: Content | null | undefined, other: Content | null | undefined): boolean {
  if (!one || !other) return !one && !other;
  const hasSameOwner = !one.owner || !other.owner || String(one.owner) === String(other.owner);
  return one.id === other.id && one.mode === other.mode && hasSamePermissions(one, other) && hasSameOwner;
}

/** Where they are not known, any will do that git might have given the file. */
function hasSamePermissions(one: Content, other: Content): boolean {
  const [first, second] = [one.permissions, other.permissions];
  if (first !== undefined && second !== undefined) return first === second;
  return ((first ?? second ?? USUAL_PERMISSIONS) & USUAL_PERMISSIONS) === USUAL_PERMISSIONS;
}

/** The mode that git would record for a file with this access. */
export function modeOf({ permissions }: Access): string {
  return permissions & OWNER_EXECUTES ? MODES.executable : MODES.file;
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
      kept.set(file.path, { mode: modeOf(file.access), ...file.access, id });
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
  return { mode: modeOf(file.access), ...file.access, id: hash.digest('hex') };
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
