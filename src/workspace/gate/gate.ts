// The only code that overwrites or deletes a user's file. It does so only if the file's raw bytes are kept.
import fs from 'node:fs';
import { join } from 'node:path';
import { messageOf, PlanrelayError } from '../../errors.js';
import { parentsOf } from '../git/paths.js';
import { canHoldFile, inspectFile, inspectFiles, pathsOfKind } from '../git/working-files.js';
import { readLatest, writeLatest } from '../snapshots/latest-snapshot.js';
import type { Workspace } from '../workspace.js';
import { type Batch, type Change, countBatches, listBatches, pendingFolderOf, writeBatch } from './batches.js';
import { type Content, isSameContent, keepBytes, readContent } from './content.js';
import { inspectByExactName, listCaseRenames } from './letter-case.js';
import { checkOutContents, placeFile, pruneFolders } from './move-files.js';

type Request = Pick<Batch, 'purpose' | 'foldersToKeep'> & {
  paths: string[];
  /** A scratch folder with the new file for `paths[n]` under the name `n`. A path that has none is deleted. */
  pendingFolder: string;
};

/** Keeps the bytes of all that is at `paths`, and records what will replace them. Touches no file of the user's. */
export async function prepareBatch(
  workspace: Workspace,
  { paths, pendingFolder, ...request }: Request,
): Promise<Batch> {
  const { root } = workspace.repository;
  const afters = paths.map((_, at) => readContent(workspace, inspectFile(pendingFolder, String(at)), pendingFolder));
  const found = inspectByExactName(
    root,
    paths.map((path, at) => ({ path, isWritten: afters[at] !== null })),
  );
  const [unkeepable] = pathsOfKind(found, 'unreadable', 'special');
  if (unkeepable !== undefined) throw inTheWay(unkeepable);
  const linked = found.find((file, at) => file.kind === 'file' && file.isHardLinked && afters[at]);
  if (linked) throw wouldSplitLink(linked.path);
  const kept = await keepBytes(workspace, found);
  const parents = new Set(paths.flatMap(parentsOf));
  const batch: Batch = {
    number: countBatches(workspace) + 1,
    purpose: request.purpose,
    state: 'prepared',
    changes: paths.map((path, at) => ({
      path,
      before: kept.get(path) ?? null,
      after: afters[at] ?? null,
    })),
    foldersBefore: pathsOfKind(inspectFiles(root, parents), 'folder'),
    foldersToKeep: request.foldersToKeep.filter((folder) => parents.has(folder)),
  };
  clearPending(workspace, batch);
  fs.renameSync(pendingFolder, pendingFolderOf(workspace, batch));
  writeBatch(workspace, batch);
  return batch;
}

/** Makes all the changes of a batch, or takes them back and throws. After a kill, call it again. */
export async function commitBatch(workspace: Workspace, batch: Batch): Promise<void> {
  if (batch.state === 'cancelled') return takeBack(workspace, batch);
  if (batch.state !== 'done') {
    writeBatch(workspace, { ...batch, state: 'started' });
    try {
      makeChanges(workspace, batch);
    } catch (error) {
      const cancelled: Batch = { ...batch, state: 'cancelled', reason: messageOf(error) };
      writeBatch(workspace, cancelled);
      return takeBack(workspace, cancelled);
    }
    noteCaseRenames(workspace, batch);
    writeBatch(workspace, { ...batch, state: 'done' });
  }
  clearPending(workspace, batch);
}

/** Once the files have been restored to another state, the rest of a batch that was cut short must never follow. */
export function cancelUnfinished(workspace: Workspace, before: Batch): void {
  for (const batch of listBatches(workspace).slice(0, before.number - 1)) {
    if (batch.state === 'prepared' || batch.state === 'started') {
      writeBatch(workspace, { ...batch, state: 'cancelled', reason: 'an undo came in between' });
    }
    clearPending(workspace, batch);
  }
}

export function inTheWay(path: string): PlanrelayError {
  const message = `${path} is in the way of a file to write, and planrelay may not delete it. No file was changed.`;
  return new PlanrelayError('IO', message, { hint: 'Move it elsewhere, then run the command again.' });
}

function wouldSplitLink(path: string): PlanrelayError {
  const message = `${path} has another name (a hard link), and writing it would separate the two. No file was changed.`;
  return new PlanrelayError('IO', message, {
    hint: 'Replace the file by a copy of itself, then run the command again.',
  });
}

function makeChanges(workspace: Workspace, batch: Batch): void {
  const { root } = workspace.repository;
  const pendingFolder = pendingFolderOf(workspace, batch);
  if (!fs.existsSync(pendingFolder)) throw new Error(`${pendingFolder} is missing`);
  const removals = batch.changes.filter(({ before, after }) => before && !after);
  const writes = batch.changes.flatMap((change, at) => (change.after ? { ...change, name: String(at) } : []));
  // A pending file leaves by the rename that places it, so none is written twice. Removals come before all writes.
  const waiting = writes.filter(({ name }) => inspectFile(pendingFolder, name).kind !== 'absent');
  for (const change of waiting.length === writes.length ? removals : []) {
    if (holds(workspace, change.path, null)) continue;
    assertUnedited(workspace, change);
    fs.unlinkSync(join(root, change.path));
  }
  pruneFolders(root, pathsOf(removals), [...batch.foldersToKeep, ...pathsOf(writes).flatMap(parentsOf)]);
  for (const { name, ...change } of waiting) {
    assertUnedited(workspace, change);
    if (!canHoldFile(root, change.path)) throw new Error(`a file or a link is in the way of ${change.path}`);
    placeFile(join(pendingFolder, name), join(root, change.path));
  }
}

/** Where letter case makes no difference, git does not see such a rename, so the next snapshot is told of it. */
function noteCaseRenames(workspace: Workspace, { changes }: Batch): void {
  const caseRenames = listCaseRenames(changes.map(({ path, after }) => ({ path, isWritten: after !== null })));
  const latest = caseRenames.length > 0 && readLatest(workspace);
  if (latest) writeLatest(workspace, { ...latest, caseRenames, point: null });
}

/** Puts back each file that holds exactly what the batch wrote. One that was edited since stays as it is. */
async function takeBack(workspace: Workspace, batch: Batch): Promise<never> {
  const { root } = workspace.repository;
  if (fs.existsSync(pendingFolderOf(workspace, batch))) {
    const holdsAfter = ({ path, after }: Change) => holds(workspace, path, after);
    for (const change of batch.changes) {
      if (change.after && !change.before && holdsAfter(change)) fs.unlinkSync(join(root, change.path));
    }
    const replaced = batch.changes.filter(
      (change) => change.before && !isSameContent(change.before, change.after) && holdsAfter(change),
    );
    const pendingFolder = await checkOutContents(
      workspace,
      replaced.map(({ before }) => before),
    );
    for (const [at, change] of replaced.entries()) {
      if (holdsAfter(change) && canHoldFile(root, change.path))
        placeFile(join(pendingFolder, String(at)), join(root, change.path));
    }
    pruneFolders(root, pathsOf(batch.changes), batch.foldersBefore);
    clearPending(workspace, batch);
  }
  throw new PlanrelayError('IO', `The files could not all be written, so none was changed: ${batch.reason}.`, {
    hint: 'See to that, then run the command again.',
  });
}

function assertUnedited(workspace: Workspace, { path, before }: Change): void {
  if (!holds(workspace, path, before)) throw new Error(`${path} was edited in the meantime`);
}

/** Whether a path has this content now. A folder counts as no file. */
function holds(workspace: Workspace, path: string, content: Content | null): boolean {
  const file = inspectFile(workspace.repository.root, path);
  const isUnknown = file.kind === 'unreadable' || file.kind === 'special';
  return !isUnknown && isSameContent(readContent(workspace, file), content);
}

function clearPending(workspace: Workspace, batch: Batch): void {
  fs.rmSync(pendingFolderOf(workspace, batch), { recursive: true, force: true });
}

function pathsOf(changes: Change[]): string[] {
  return changes.map(({ path }) => path);
}
