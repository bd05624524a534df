import fs from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { inspectFile } from '../../workspace/git/working-files.js';
import { checkOut, listTree, MODES, type TreeEntry } from '../../workspace/snapshots/tree.js';
import type { Workspace } from '../../workspace/workspace.js';

const MOST_BYTES_READ = 2 ** 20;

/** The text of those `paths` that are files of a readable size in a snapshot. */
export async function readTexts(workspace: Workspace, tree: string, paths: string[]): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map();
  const folder = await checkOutPaths(workspace, await listTree(workspace, tree), paths);
  const texts = paths.flatMap((file) => {
    const text = readText(folder, file);
    return text === undefined ? [] : [[file, text] as const];
  });
  await rm(folder, { recursive: true, force: true });
  return new Map(texts);
}

/** Writes those `paths` that the snapshot has into a new folder, and returns it. */
export function checkOutPaths(workspace: Workspace, tree: Map<string, TreeEntry>, paths: string[]): Promise<string> {
  const entries = paths.flatMap((file): [string, TreeEntry][] => {
    const entry = tree.get(file);
    return entry && entry.mode !== MODES.repository ? [[file, entry]] : [];
  });
  return checkOut(workspace, entries);
}

export function readText(folder: string, file: string): string | undefined {
  const found = inspectFile(folder, file);
  const isReadable = found.kind === 'file' && found.size <= MOST_BYTES_READ;
  return isReadable ? fs.readFileSync(path.join(folder, file), 'utf8') : undefined;
}
