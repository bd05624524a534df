import { basename } from 'node:path';
import { changedPaths } from './diff.js';
import { indexOf, type LatestSnapshot } from './latest-snapshot.js';
import { within } from './paths.js';
import { joinRecords, splitRecords, tryGit } from './run-git.js';
import { listIgnored } from './scan.js';
import { inStore, onWorkingFiles, type SnapshotStore } from './store.js';

/** The paths that the latest snapshot lacks because of a `.gitignore` line that the tree `from` did not have. */
export async function listNewlyIgnored(store: SnapshotStore, from: string, latest: LatestSnapshot): Promise<string[]> {
  const oldRules = new Map<string, string[]>();
  for (const file of await changedPaths(store, from, latest.tree)) {
    if (basename(file) === '.gitignore') oldRules.set(file, await readRules(store, from, file));
  }
  if (oldRules.size === 0) return [];

  const context = onWorkingFiles(store, indexOf(store, latest));
  const isExcluded = within(store.exclude);
  const ignored = (await listIgnored(context)).filter((path) => !isExcluded(path));
  if (ignored.length === 0) return [];
  // `./` keeps a leading colon from being read as pathspec magic.
  const input = joinRecords(ignored.map((path) => `./${path}`));
  const args = ['check-ignore', '--no-index', '--verbose', '--non-matching', '-z', '--stdin'];
  const fields = splitRecords((await tryGit(context, args, input)).stdout);
  return ignored.filter((_path, at) => {
    const [file = '', , rule = ''] = fields.slice(at * 4, at * 4 + 4);
    return oldRules.get(file)?.includes(rule.trim()) === false;
  });
}

/** A file that the tree lacks has no rules. */
async function readRules(store: SnapshotStore, tree: string, file: string): Promise<string[]> {
  const { stdout } = await tryGit(inStore(store), ['cat-file', 'blob', `${tree}:${file}`]);
  return stdout.split('\n').map((line) => line.trim());
}
