import fs from 'node:fs';
import path from 'node:path';
import { isToolFolder } from '../tool-folders.js';
import { isSecretFile } from './secret-files.js';

const RUST_BUILD_FOLDER = 'target';
export const MAX_FILE_BYTES = 1024 * 1024;
/** A few milliseconds' worth. */
const QUICK_ENTRIES = 2000;

/** A file of secrets, with its content as bytes. */
export interface SecretFile {
  path: string;
  text: string;
}

/** Reads the files of secrets under `root`, ignored or not, and those among `files`. */
export function readSecretFiles(root: string, { files = [], isQuick = false }: Search = {}): SecretFile[] {
  const found = new Set([...findSecretFiles(root, isQuick ? QUICK_ENTRIES : Infinity), ...files.filter(isSecretFile)]);
  return [...found].sort().map((file) => ({ path: file, text: readStart(path.join(root, file)) }));
}

interface Search {
  files?: string[];
  /** In a large project, search only the folders nearest to the root. */
  isQuick?: boolean;
}

function findSecretFiles(root: string, mostEntries: number): string[] {
  const found: string[] = [];
  const folders = [''];
  let seen = 0;
  for (const folder of folders) {
    const entries = unlessUnreadable(() => fs.readdirSync(path.join(root, folder), { withFileTypes: true })) ?? [];
    for (const entry of entries) {
      const name = folder + entry.name;
      if (entry.isDirectory()) {
        if (!isToolFolder(entry.name) && entry.name !== RUST_BUILD_FOLDER) folders.push(`${name}/`);
      } else if (isSecretFile(name)) found.push(name);
    }
    seen += entries.length;
    if (seen > mostEntries) break;
  }
  return found;
}

/** A file's first megabyte. A named pipe, as some vaults mount, would block. */
export function readStart(file: string): string {
  const stats = unlessUnreadable(() => fs.statSync(file));
  const handle = stats?.isFile() ? unlessUnreadable(() => fs.openSync(file, 'r')) : undefined;
  if (!stats || handle === undefined) return '';
  const bytes = Buffer.alloc(Math.min(stats.size, MAX_FILE_BYTES));
  const length = unlessUnreadable(() => fs.readSync(handle, bytes)) ?? 0;
  fs.closeSync(handle);
  return bytes.toString('latin1', 0, length);
}

/** What planrelay cannot read, a check cannot print. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
