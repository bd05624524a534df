import fs from 'node:fs';
import * as z from 'zod';
import { PlanrelayError } from '../../errors.js';
import { DAMAGE_HINT } from '../failures.js';
import { parseJson, storedPathSchema } from '../git/stored-values.js';
import { replaceFile } from '../replace-file.js';
import { snapshotsPath, type Workspace } from '../workspace.js';
import { type Content, contentSchema } from './content.js';

const batchSchema = z.object({
  /** Batches are numbered from 1, in the order in which they were prepared. */
  number: z.int().positive(),
  /** An edit comes from a plan; a restore is an undo or a redo. */
  purpose: z.enum(['edit', 'restore']),
  state: z.enum(['prepared', 'started', 'done', 'cancelled']),
  /** Why it was cancelled. */
  reason: z.string().optional(),
  /** Null is no file. The bytes of every `before` are in our own objects. */
  changes: z.array(
    z.object({ path: storedPathSchema, before: contentSchema.nullable(), after: contentSchema.nullable() }),
  ),
  /** The folders above the changes that existed before, and those that must stay even if they become empty. */
  foldersBefore: z.array(storedPathSchema),
  foldersToKeep: z.array(storedPathSchema),
});

export type Change = { path: string; before: Content | null; after: Content | null };

/** Changes to the user's files that are made together or not at all. Its record stays for as long as the run. */
export type Batch = Omit<z.infer<typeof batchSchema>, 'changes'> & { changes: Change[] };

export function countBatches(workspace: Workspace): number {
  const records = fs.readdirSync(snapshotsPath(workspace, 'batches')).filter((name) => name.endsWith('.json'));
  // By the highest number, so that a lost record makes no new one overwrite another.
  return Math.max(0, ...records.map((name) => Number.parseInt(name, 10) || 0));
}

/** The batches that came after the first `skipped`, oldest first. */
export function listBatches(workspace: Workspace, skipped = 0): Batch[] {
  const length = countBatches(workspace) - skipped;
  return Array.from({ length }, (_, at) => readBatch(workspace, skipped + at + 1));
}

export function readBatch(workspace: Workspace, number: number): Batch {
  const file = snapshotsPath(workspace, `batches/${number}.json`);
  const batch = fs.existsSync(file) && batchSchema.safeParse(parseJson(fs.readFileSync(file, 'utf8'))).data;
  if (batch) return batch;
  throw new PlanrelayError('CORRUPT_STATE', `${file} is missing or damaged. No file was changed.`, {
    hint: DAMAGE_HINT,
  });
}

export function writeBatch(workspace: Workspace, batch: Batch): void {
  replaceFile(snapshotsPath(workspace, `batches/${batch.number}.json`), JSON.stringify(batch), { flush: true });
}

/** Where the new files of an unfinished batch wait, each named by its place among the changes. */
export function pendingFolderOf(workspace: Workspace, { number }: Batch): string {
  return snapshotsPath(workspace, `batches/${number}`);
}
