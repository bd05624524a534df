import { within } from './paths.js';
import { joinRecords, listGit, runGit } from './run-git.js';
import { inOwnObjects, inStore, type SnapshotStore, scratchPath, withStore } from './store.js';

/** A file of a tree. `id` names its content, or the commit of a nested repository. */
export type TreeEntry = { mode: string; id: string };

export const MODES = { file: '100644', executable: '100755', link: '120000', repository: '160000' } as const;

/** Every file of a tree, by path. */
export async function listTree(store: SnapshotStore, tree: string): Promise<Map<string, TreeEntry>> {
  const entries = new Map<string, TreeEntry>();
  for (const record of await listGit(inStore(store), ['ls-tree', '-r', '-z', tree])) {
    const tab = record.indexOf('\t');
    const [mode = '', , id = ''] = record.slice(0, tab).split(' ');
    entries.set(record.slice(tab + 1), { mode, id });
  }
  return entries;
}

/** `onto`, with `paths` (files or folders) as they are in `from`. Those that `from` lacks are removed. */
export function graftTree(
  store: SnapshotStore,
  { onto, from, paths }: { onto: string; from: string; paths: string[] },
): Promise<string> {
  return withStore(store, async () => {
    const isGrafted = within(paths);
    const changes = parseChanges(await listGit(inStore(store), ['diff-tree', '-r', '-z', onto, from]));
    const grafted = changes.filter(([path]) => isGrafted(path));
    if (grafted.length === 0) return onto;
    const env = { GIT_INDEX_FILE: scratchPath(store) };
    await runGit(inStore(store, env), ['read-tree', onto]);
    await setEntries(store, env, grafted);
    return (await runGit(inOwnObjects(store, env), ['write-tree', '--missing-ok'])).trim();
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
export async function setEntries(store: SnapshotStore, env: Record<string, string>, entries: [string, TreeEntry][]) {
  const records = entries.map(([path, { mode, id }]) => `${mode} ${id}\t${path}`);
  await runGit(inStore(store, env), ['update-index', '-z', '--index-info'], joinRecords(records));
}
