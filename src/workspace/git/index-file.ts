// Two questions that the bytes of git's index can often answer, which spares a process that reads all of it.
import fs from 'node:fs';
import type { Repository } from './repository.js';

/** From this version on, an entry stores only how its path differs from the one before. */
const SHORTENED_PATHS_VERSION = 4;
const VERSION_BYTE = 7;

export function readIndex(file: string): Buffer {
  return fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
}

/** An ordinary entry ends with the length of its path in two bytes, the path and a NUL. False means "ask git". */
export function surelyHolds(index: Buffer, path: string): boolean {
  const length = Buffer.byteLength(path);
  return length > 0 && index.includes(Buffer.concat([Buffer.of(length >> 8, length & 0xff), Buffer.from(`${path}\0`)]));
}

/** Whether no path in the user's index holds `name`, which is ASCII, in any letter case. False means "ask git". */
export function surelyLacks(repository: Repository, name: string): boolean {
  const index = readIndex(repository.indexFile);
  if ((index[VERSION_BYTE] ?? 0) >= SHORTENED_PATHS_VERSION || mayBeSplit(repository)) return false;
  return !new RegExp(name.replaceAll('.', '\\.'), 'i').test(index.toString('latin1'));
}

/** A split index keeps most of its entries in a second file. */
export function mayBeSplit({ gitDirectory }: Repository): boolean {
  return fs.readdirSync(gitDirectory).some((name) => name.startsWith('sharedindex.'));
}
