import { within } from '../../git/paths.js';
import { tryGit } from '../../git/run-git.js';
import { inStore, onWorkingFiles, type Workspace } from '../workspace.js';
import { changedPaths } from './diff.js';
import { isIgnoreFile, listIgnored, matchIgnoreRules } from './ignore-rules.js';
import { indexOf, type LatestSnapshot } from './latest-snapshot.js';

/** The paths that the latest snapshot lacks because of a `.gitignore` line that the tree `from` did not have. */
export async function listNewlyIgnored(store: Workspace, from: string, latest: LatestSnapshot): Promise<string[]> {
  const oldRules = new Map<string, string[]>();
  for (const file of await changedPaths(store, from, latest.tree)) {
    if (isIgnoreFile(file)) oldRules.set(file, await readRules(store, from, file));
  }
  if (oldRules.size === 0) return [];

  const context = onWorkingFiles(store, indexOf(store, latest));
  const isExcluded = within(store.exclude);
  const ignored = (await listIgnored(context)).filter((path) => !isExcluded(path));
  return (await matchIgnoreRules(context, ignored))
    .filter(({ file, rule }) => oldRules.get(file)?.includes(rule.trim()) === false)
    .map(({ path }) => path);
}

/** A file that the tree lacks has no rules. */
async function readRules(store: Workspace, tree: string, file: string): Promise<string[]> {
  const { stdout } = await tryGit(inStore(store), ['cat-file', 'blob', `${tree}:${file}`]);
  return stdout.split('\n').map((line) => line.trim());
}
