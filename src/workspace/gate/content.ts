import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { quotePath } from '../../git/paths.js';
import { runGit } from '../../git/run-git.js';
import { objectIdSchema } from '../../git/stored-values.js';
import { pathsOfKind, type WorkingFile } from '../../git/working-files.js';
import { MODES, type TreeEntry } from '../snapshots/tree.js';
import { inOwnObjects, type Workspace } from '../workspace.js';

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
  const hash = async (source: string, input: string | Buffer) =>
    (await runGit(inOwnObjects(workspace), ['hash-object', '-w', '--no-filters', source], input)).split('\n');

  const files = found.filter((file) => file.kind === 'file');
  const list = files.map(({ path }) => `${quotePath(join(root, path))}\n`).join('');
  const ids = files.length > 0 ? await hash('--stdin-paths', list) : [];
  const kept = new Map<string, Content>(
    files.map(({ path, permissions }, at) => [path, { ...describeAccess(permissions), id: ids[at] ?? '' }]),
  );
  for (const path of pathsOfKind(found, 'link')) {
    const [id = ''] = await hash('--stdin', fs.readlinkSync(join(root, path), 'buffer'));
    kept.set(path, { mode: MODES.link, id });
  }
  return kept;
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
