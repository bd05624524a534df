import { createHash } from 'node:crypto';
import fs from 'node:fs';
import * as z from 'zod';
import { PlanrelayError } from '../../errors.js';
import { DAMAGE_HINT } from '../failures.js';
import { accessSchema } from '../file-access.js';
import { type Content, contentSchema } from '../gate/content.js';
import { objectIdSchema, parseJson, pointIdSchema, storedPathSchema } from '../git/stored-values.js';
import { replaceFile } from '../replace-file.js';
import { snapshotsPath, type Workspace } from '../workspace.js';

const VERSION = 1;

const pointSchema = z.object({
  tree: objectIdSchema,
  /** Files as they were on disk, over what the tree says; the last for a path counts. Null: there was no such file. */
  files: z.array(z.object({ path: storedPathSchema, content: contentSchema.nullable() })),
  /** Files and folders that existed but were not saved, so must never be deleted: the ignored ones above all. */
  unsaved: z.array(storedPathSchema),
  /** The access of most files, which then need no place in `files`. */
  usualAccess: accessSchema.optional(),
  /** The folders whose access differs from that of the folder above. */
  folders: z.array(z.object({ path: storedPathSchema, access: accessSchema })).optional(),
  /** No tree shows a folder that holds nothing. */
  emptyFolders: z.array(storedPathSchema).optional(),
  /** How many batches had passed the gate. */
  batchesBefore: z.int().nonnegative().optional(),
  /** Only in a point for work that a restore discarded: the batch that did so, which names all of its files. */
  discardedBy: z.int().positive().optional(),
});

export type SavedFile = { path: string; content: Content | null };
export type RestorePoint = Omit<z.infer<typeof pointSchema>, 'files'> & { files: SavedFile[] };

/** Stores a restore point under the hash of its text, which is its id. */
export function writePoint(workspace: Workspace, point: RestorePoint): string {
  const text = `${JSON.stringify({ version: VERSION, ...point })}\n`;
  const id = hash(text);
  replaceFile(snapshotsPath(workspace, `points/${id}.json`), text);
  return id;
}

export function readPoint(workspace: Workspace, id: string): RestorePoint {
  const file = snapshotsPath(workspace, `points/${id}.json`);
  if (!pointIdSchema.safeParse(id).success || !fs.existsSync(file)) throw corrupt(`${file} is missing`);
  const text = fs.readFileSync(file, 'utf8');
  const json = parseJson(text);
  if (z.object({ version: z.number().gt(VERSION) }).safeParse(json).success) {
    throw new PlanrelayError('NEWER_STATE', `The restore point ${file} was saved by a newer planrelay.`, {
      hint: 'Upgrade planrelay.',
    });
  }
  const point = pointSchema.safeParse(json).data;
  if (!point || hash(text) !== id) throw corrupt(`${file} is damaged`);
  return point;
}

function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function corrupt(fault: string): PlanrelayError {
  return new PlanrelayError('CORRUPT_STATE', `The restore point ${fault}. No file was changed.`, {
    hint: DAMAGE_HINT,
  });
}
