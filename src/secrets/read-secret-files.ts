import fs from 'node:fs';
import path from 'node:path';
import { isSecretFile } from './secret-files.js';

/** Folders that are large and hold other people's files or generated ones. */
const SKIPPED_FOLDER =
  /^(?:\.git|\.ai-review|node_modules|\.?venv|site-packages|__pycache__|target|\.next|\.cache|\.tox)$/;
const MAX_FILE_BYTES = 1024 * 1024;

/** A file of secrets, with its content as bytes. */
export interface SecretFile {
  path: string;
  text: string;
}

/** Reads the files of secrets down to `depth` folders under `root`, ignored or not, and those among `files`. */
export function readSecretFiles(root: string, { files = [], depth = Infinity }: Search = {}): SecretFile[] {
  const found = new Set([...findSecretFiles(root, '', depth), ...files.filter(isSecretFile)]);
  return [...found].sort().map((file) => ({ path: file, text: readSmallFile(path.join(root, file)) }));
}

interface Search {
  files?: string[];
  depth?: number;
}

function findSecretFiles(root: string, folder: string, depth: number): string[] {
  const entries = unlessUnreadable(() => fs.readdirSync(path.join(root, folder), { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    const name = folder + entry.name;
    if (!entry.isDirectory()) return isSecretFile(name) ? name : [];
    return depth === 0 || SKIPPED_FOLDER.test(entry.name) ? [] : findSecretFiles(root, `${name}/`, depth - 1);
  });
}

/** A named pipe, as some vaults mount, would block. */
function readSmallFile(file: string): string {
  const stats = unlessUnreadable(() => fs.statSync(file));
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return '';
  return unlessUnreadable(() => fs.readFileSync(file, 'latin1')) ?? '';
}

/** What planrelay cannot read, a check cannot print. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
