import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { join } from 'node:path';
import { explainFailure } from '../failures.js';
import { setAccess } from '../file-access.js';
import { parentsOf } from '../git/paths.js';
import { inspectFile } from '../git/working-files.js';
import { makeScratchFolder, type Workspace, withWorkspace } from '../workspace.js';
import { readBatch } from './batches.js';
import { refusePath, resolveEditPath } from './edit-path.js';
import { commitBatch, prepareBatch } from './gate.js';

/** A file is edited in memory, line by line. */
const MOST_MEGABYTES = 5;
const HARD_LINKED = 'has another name (a hard link), which would keep the old text';

/** The whole new text of a file, given from the root; `null` deletes it. The file `renamedFrom` gives way to it. */
type FileWrite = { path: string; text: string | null; renamedFrom?: string | undefined };

/** A write whose path is free of links. The new file takes the permissions and the owner of `like`. */
type Resolved = { text: string | null; like?: string };

/** The text of a file, with its byte order mark, or `null` if there is none. Throws if it may not be edited. */
export function readForEdit(workspace: Workspace, path: string): string | null {
  try {
    const { root } = workspace.repository;
    const file = inspectFile(root, resolveEditPath(workspace, path));
    if (file.kind === 'absent') return null;
    if (file.kind === 'file' && file.isHardLinked) throw refusePath(path, HARD_LINKED);
    if (file.kind === 'file' && file.size > MOST_MEGABYTES * 2 ** 20)
      throw refusePath(path, `is over ${MOST_MEGABYTES} MB`);
    const bytes = fs.readFileSync(join(root, file.path));
    if (!isUtf8(bytes)) throw refusePath(path, 'is not UTF-8 text');
    return bytes.toString('utf8');
  } catch (error) {
    throw explainFailure(error);
  }
}

/** Keeps all that `writes` would replace and readies the new files, but touches none. Returns an id to commit. */
export function prepareWrites(workspace: Workspace, writes: FileWrite[]): Promise<string> {
  return withWorkspace(workspace, async () => {
    const resolved = resolveWrites(workspace, writes);
    const pendingFolder = makeScratchFolder(workspace);
    for (const [at, { text, like }] of [...resolved.values()].entries()) {
      if (text !== null) writePending(workspace, join(pendingFolder, String(at)), text, like);
    }
    const paths = [...resolved.keys()];
    return String((await prepareBatch(workspace, { purpose: 'edit', paths, pendingFolder, foldersToKeep: [] })).number);
  });
}

/**
 * Writes all that was prepared, once: after a kill, call it again. If a write fails or a file was edited meanwhile,
 * it takes the others back and throws, and the id is spent.
 */
export function commitWrites(workspace: Workspace, id: string): Promise<void> {
  return withWorkspace(workspace, () => commitBatch(workspace, readBatch(workspace, Number(id))));
}

function resolveWrites(workspace: Workspace, writes: FileWrite[]): Map<string, Resolved> {
  const resolved = new Map<string, Resolved>();
  for (const { path, text, renamedFrom } of writes) {
    const real = resolveEditPath(workspace, path, { followLast: text !== null });
    const isContested = resolved.has(real) && resolved.get(real)?.text !== text;
    if (isContested) throw refusePath(path, `is ${real}, which is given another text too`);
    resolved.set(real, { text, like: renamedFrom === undefined ? real : resolveEditPath(workspace, renamedFrom) });
  }
  for (const { renamedFrom } of writes) {
    const source = renamedFrom && resolveEditPath(workspace, renamedFrom, { followLast: false });
    if (source && !resolved.has(source)) resolved.set(source, { text: null });
  }
  const both = [...resolved.keys()].flatMap(parentsOf).find((folder) => resolved.has(folder));
  if (both !== undefined) throw refusePath(both, 'would be both a file and a folder');
  return resolved;
}

function writePending({ repository }: Workspace, pending: string, text: string, like: string | undefined): void {
  fs.writeFileSync(pending, text, { flush: true });
  const old = like === undefined ? undefined : inspectFile(repository.root, like);
  if (old?.kind === 'file' && !setAccess(pending, old.access)) {
    throw refusePath(old.path, 'belongs to another user or group, and an edit would make it yours');
  }
}
