import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../errors.js';

const LIMIT_BYTES = 16 * 1024 * 1024;

/** A capped copy of a process's output. It never throws: a full disk must not cost the check its result. */
export class LogFile {
  /** Why the log is missing or incomplete. */
  error: string | null = null;
  #descriptor: number | undefined;
  #size = 0;

  constructor(path: string) {
    this.#attempt(() => {
      mkdirSync(dirname(path), { recursive: true });
      // A new file, so that a link left in its place is replaced and not written through.
      rmSync(path, { force: true });
      this.#descriptor = openSync(path, 'wx', 0o600);
    });
  }

  add(chunk: Buffer): void {
    if (this.#size < LIMIT_BYTES) this.#write(chunk.subarray(0, LIMIT_BYTES - this.#size));
    this.#size += chunk.length;
  }

  /** A log that reached its cap still gets the end of the output, where failures are reported. */
  close(end: string): void {
    if (this.#size > LIMIT_BYTES)
      this.#write(`\n[… the log is capped. Of ${this.#size} bytes, the last were: …]\n${end}`);
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) this.#attempt(() => closeSync(descriptor));
  }

  #write(data: Buffer | string): void {
    const descriptor = this.#descriptor;
    if (descriptor !== undefined && this.error === null) this.#attempt(() => writeFileSync(descriptor, data));
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.error ??= messageOf(error);
    }
  }
}
