import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { parentsOf } from '../../git/paths.js';
import { checkOut } from '../snapshots/tree.js';
import type { Workspace } from '../workspace.js';
import type { Content } from './point-contents.js';
import type { RestorePlan } from './restore-plan.js';

/**
 * Writes out the files to restore in a folder of the snapshot repository, each named by its place in the list. A full disk or a
 * lost object thus stops a restore before it touches anything.
 */
export async function stageFiles(workspace: Workspace, { writes }: RestorePlan): Promise<string> {
  const numbered = writes.map(([, content], at): [string, Content] => [String(at), content]);
  const stage = await checkOut(workspace, numbered);
  for (const [name, { permissions }] of numbered) {
    if (permissions !== undefined) fs.chmodSync(join(stage, name), permissions);
  }
  return stage;
}

/** Carries out a plan. Each file appears by a rename, so it is at all times either the old or the new one. */
export function replaceFiles(root: string, { writes, removals }: RestorePlan, stage: string): void {
  const neededFolders = new Set(writes.flatMap(([path]) => parentsOf(path)));
  for (const path of removals) {
    fs.rmSync(join(root, path), { force: true });
    for (const folder of parentsOf(path).reverse()) {
      if (neededFolders.has(folder) || !removeIfEmpty(join(root, folder))) break;
    }
  }
  for (const [at, [path]] of writes.entries()) {
    const file = join(root, path);
    fs.mkdirSync(dirname(file), { recursive: true });
    if (fs.lstatSync(file, { throwIfNoEntry: false })?.isDirectory()) removeEmptyFolders(file);
    fs.renameSync(join(stage, String(at)), file);
  }
}

function removeIfEmpty(folder: string): boolean {
  try {
    fs.rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}

/** Fails on a file, which can only have appeared since the plan was made, and so is saved nowhere. */
function removeEmptyFolders(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeEmptyFolders(join(folder, entry.name));
  }
  fs.rmdirSync(folder);
}
