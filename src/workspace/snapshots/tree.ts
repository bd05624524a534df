import { within } from '../../git/paths.js';
import { joinRecords, listGit, runGit } from '../../git/run-git.js';
import {
  inOwnObjects,
  inSnapshots,
  makeScratchFolder,
  scratchPath,
  type Workspace,
  withWorkspace,
} from '../workspace.js';

/** A file of a tree. `id` names its content, or the commit of a nested repository. */
export type TreeEntry = { mode: string; id: string };

export const MODES = { file: '100644', executable: '100755', link: '120000', repository: '160000' } as const;

const SPACES = / +/;

/** Every file of a tree, by path, with its size in bytes. */
export async function listTree(workspace: Workspace, tree: string): Promise<Map<string, TreeEntry & { size: number }>> {
  const records = await listGit(inSnapshots(workspace), ['ls-tree', '-r', '-z', '--long', tree]);
  return new Map(
    records.map((record) => {
      const tab = record.indexOf('\t');
      const [mode = '', , id = '', size] = record.slice(0, tab).split(SPACES);
      return [record.slice(tab + 1), { mode, id, size: Number(size) }];
    }),
  );
}

/** Writes files, with no conversion, into a new scratch folder, and returns it. */
export async function checkOut(workspace: Workspace, entries: [string, TreeEntry][]): Promise<string> {
  const folder = makeScratchFolder(workspace);
  if (entries.length === 0) return folder;
  const env = { GIT_INDEX_FILE: scratchPath(workspace), GIT_WORK_TREE: folder };
  await setEntries(workspace, env, entries);
  await runGit({ ...inSnapshots(workspace, env), cwd: folder }, ['checkout-index', '--all']);
  return folder;
}

/** `onto`, with `paths` (files or folders) as they are in `from`. Those that `from` lacks are removed. */
export function graftTree(
  workspace: Workspace,
  { onto, from, paths }: { onto: string; from: string; paths: string[] },
): Promise<string> {
  return withWorkspace(workspace, async () => {
    const isGrafted = within(paths);
    const changes = parseChanges(await listGit(inSnapshots(workspace), ['diff-tree', '-r', '-z', onto, from]));
    const grafted = changes.filter(([path]) => isGrafted(path));
    if (grafted.length === 0) return onto;
    const env = { GIT_INDEX_FILE: scratchPath(workspace) };
    await runGit(inSnapshots(workspace, env), ['read-tree', onto]);
    await setEntries(workspace, env, grafted);
    return (await runGit(inOwnObjects(workspace, env), ['write-tree', '--missing-ok'])).trim();
  });
}

/** Reads `--raw -z` output as each path and what it has become. What was removed has the mode 000000. */
export function parseChanges(records: string[]): [string, TreeEntry][] {
  const changes: [string, TreeEntry][] = [];
  for (let at = 0; at < records.length; at += 2) {
    const [summary = '', path = ''] = records.slice(at, at + 2);
    const [, mode = '', , id = ''] = summary.split(' ');
    changes.push([path, { mode, id }]);
  }
  return changes;
}

/** Puts entries into the index that `env` names. */
async function setEntries(workspace: Workspace, env: Record<string, string>, entries: [string, TreeEntry][]) {
  const records = entries.map(([path, { mode, id }]) => `${mode} ${id}\t${path}`);
  await runGit(inSnapshots(workspace, env), ['update-index', '-z', '--index-info'], joinRecords(records));
}
