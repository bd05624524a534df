import fs from 'node:fs';
import * as z from 'zod';
import { objectIdSchema, parseJson, pointIdSchema, storedPathSchema } from '../git/stored-values.js';
import { replaceFile } from '../replace-file.js';
import { snapshotsPath, type Workspace } from '../workspace.js';

const FILE = 'latest.json';
const INDEX_NAME = /^[\da-f-]{36}$/;

const latestSnapshotSchema = z.object({
  version: z.literal(1),
  tree: objectIdSchema,
  /** The file under `work/` that holds `tree` as an index. It is never changed: an update works on a copy. */
  index: z.string().regex(INDEX_NAME),
  /** Changes whenever the user's index does. */
  usersIndex: z.string(),
  /** The files of this tree stay in the snapshots even if they become ignored. */
  watchedTree: objectIdSchema.nullable(),
  /** Files that were deleted. git would not report one that comes back ignored. */
  vanished: z.array(storedPathSchema),
  /** What git reported, but no snapshot holds. */
  unseen: z.array(storedPathSchema),
  /** The outermost folders in which no snapshot had seen a file. */
  bareFolders: z.array(storedPathSchema).default([]),
  /** The outermost files and folders that a sparse checkout leaves out. git would not report one that appears. */
  leftOut: z.array(storedPathSchema).default([]),
  /** The new names of files that planrelay has renamed since, changing only letter case. */
  caseRenames: z.array(storedPathSchema).optional(),
  /** The last restore point, which the next one builds on, and the files that were written since. */
  point: pointIdSchema.nullable(),
  updated: z.array(storedPathSchema),
  /** Those of them that are new. Only they can leave the snapshots when a rule comes to ignore them. */
  added: z.array(storedPathSchema).default([]),
});

/** What the last snapshot leaves behind so that the next one, and a restore point, read only what changed. */
export type LatestSnapshot = z.infer<typeof latestSnapshotSchema>;

/** This is a cache: when it is missing, damaged or of another version, the next snapshot starts afresh. */
export function readLatest(workspace: Workspace): LatestSnapshot | undefined {
  const file = snapshotsPath(workspace, FILE);
  if (!fs.existsSync(file)) return undefined;
  const latest = latestSnapshotSchema.safeParse(parseJson(fs.readFileSync(file, 'utf8'))).data;
  return latest && fs.existsSync(indexFileOf(workspace, latest)) ? latest : undefined;
}

export function writeLatest(workspace: Workspace, latest: LatestSnapshot): void {
  replaceFile(snapshotsPath(workspace, FILE), JSON.stringify(latest));
}

export function forgetLatest(workspace: Workspace): void {
  fs.rmSync(snapshotsPath(workspace, FILE), { force: true });
}

export function indexFileOf(workspace: Workspace, latest: LatestSnapshot): string {
  return snapshotsPath(workspace, 'work', latest.index);
}
