import fs from 'node:fs';
import path from 'node:path';
import { INSTALL_FOLDERS } from '../tool-folders.js';

/** A `source` is in the snapshot or the plan. What git ignores is a `dependency`, or else may be build `output`. */
export type FileKind = 'source' | 'dependency' | 'output';

const DEPENDENCIES = new Set([
  ...INSTALL_FOLDERS,
  ...['.yarn', '.pnp.cjs', '.pnp.loader.mjs', '.pnp.data.json'],
  ...['vendor', 'deps', 'third_party', '.bundle', 'Pods'],
]);
const DOTENV = /^\.env(?:\.|$)/;

/** Tools keep what they made of the project's own code here. */
export const CACHES_IN_DEPENDENCIES = ['.cache', '.vite', '.vitest', '.tmp'];

/** The kind of an outermost file or folder that git ignores. */
export function kindOfIgnored(root: string, file: string): FileKind {
  const isDependency =
    file.split('/').some((name) => DEPENDENCIES.has(name) || DOTENV.test(name)) ||
    fs.existsSync(path.join(root, file, 'pyvenv.cfg'));
  return isDependency ? 'dependency' : 'output';
}

/** Cargo's `target` and its kin say so themselves. They can be made again, and are often huge. */
export function isCacheFolder(folder: string): boolean {
  return fs.existsSync(path.join(folder, 'CACHEDIR.TAG'));
}
