import { readFileSync } from 'node:fs';
import path from 'node:path';
import { digestOf } from '../../run/shown/view.js';
import { inspectFile } from '../../workspace/git/working-files.js';

/** No larger file is sent or edited. */
const MAX_BYTES = 16 * 2 ** 20;

/** The digest of a file as it is now. What is no plain file, or cannot be read, counts as absent. */
export function digestAt(root: string, file: string): string {
  const found = inspectFile(root, file);
  if (found.kind !== 'file' || found.size > MAX_BYTES) return digestOf(null);
  try {
    return digestOf(readFileSync(path.join(root, file), 'utf8'));
  } catch {
    return digestOf(null);
  }
}
