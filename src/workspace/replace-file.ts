import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { systemCodeOf } from '../errors.js';

const IN_USE: unknown[] = ['EPERM', 'EBUSY'];
const PAUSES_MS = [10, 50, 200, 750];

/** Replaces a file in one move, so that nobody reads half of it. With `flush`, it also outlasts a loss of power. */
export function replaceFile(file: string, content: string | Buffer, { flush = false } = {}): void {
  const draft = `${file}.${randomUUID()}.tmp`;
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', flush });
    renameOver(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** Windows refuses to replace a file that is open, as it often is for a moment in a virus scanner or an editor. */
export function renameOver(from: string, to: string, [pause, ...later] = PAUSES_MS): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (pause === undefined || !IN_USE.includes(systemCodeOf(error))) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    renameOver(from, to, later);
  }
}
