import { within } from '../git/paths.js';
import { tryGit } from '../git/run-git.js';
import { inSnapshots, onWorkingFiles, type Workspace } from '../workspace.js';
import { changedPaths } from './diff.js';
import { isIgnoreFile, listIgnored, matchIgnoreRules } from './ignore-rules.js';
import { indexFileOf, type LatestSnapshot } from './latest-snapshot.js';

/** The paths that the latest snapshot lacks because of a `.gitignore` line that the tree `from` did not have. */
export async function listNewlyIgnored(workspace: Workspace, from: string, latest: LatestSnapshot): Promise<string[]> {
  const oldRules = new Map<string, string[]>();
  for (const file of await changedPaths(workspace, from, latest.tree)) {
    if (isIgnoreFile(file)) oldRules.set(file, await readRules(workspace, from, file));
  }
  if (oldRules.size === 0) return [];

  const context = onWorkingFiles(workspace, indexFileOf(workspace, latest));
  const isExcluded = within(workspace.exclude);
  const ignored = (await listIgnored(context)).filter((path) => !isExcluded(path));
  return (await matchIgnoreRules(context, ignored))
    .filter(({ file, rule }) => oldRules.get(file)?.includes(rule.trim()) === false)
    .map(({ path }) => path);
}

/** A file that the tree lacks has no rules. */
async function readRules(workspace: Workspace, tree: string, file: string): Promise<string[]> {
  const { stdout } = await tryGit(inSnapshots(workspace), ['cat-file', 'blob', `${tree}:${file}`]);
  return stdout.split('\n').map((line) => line.trim());
}
