import { randomUUID } from 'node:crypto';
import fs from 'node:fs';

/** Replaces a file in one move, so that nobody reads half of it. With `flush`, it also outlasts a loss of power. */
export function replaceFile(file: string, content: string | Buffer, { flush = false } = {}): void {
  const draft = `${file}.${randomUUID()}.tmp`;
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', flush });
    fs.renameSync(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}
