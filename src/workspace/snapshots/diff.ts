import fs from 'node:fs';
import { resolve } from 'node:path';
import { within } from '../git/paths.js';
import { listGit, runGit } from '../git/run-git.js';
import { inSnapshots, type Workspace, withWorkspace } from '../workspace.js';
import { compareTrees, graftTree } from './tree.js';

/** The lines that a patch adds to a file and removes from it. Both are null for a binary file. */
export type FileCounts = { path: string; added: number | null; removed: number | null };

const ALL_LINES = 2 ** 28;

/** The paths that differ between two trees. A rename is both of its paths. */
export async function changedPaths(workspace: Workspace, from: string, to: string): Promise<string[]> {
  if (from === to) return [];
  const isExcluded = within(workspace.exclude);
  const changes = await compareTrees(workspace, from, to);
  return changes.filter(([path, { isFolder }]) => !isFolder && !isExcluded(path)).map(([path]) => path);
}

/**
 * Writes the patch between two trees to `file`, for all paths or `only` some. It embeds binary files only with
 * `binary`. The file `wholeFiles` gets the same patch with all lines as context. A rename is counted under its new path.
 */
export function writePatch(
  workspace: Workspace,
  from: string,
  to: string,
  file: string,
  { only, binary, wholeFiles }: { only?: string[] | undefined; binary?: boolean; wholeFiles?: string } = {},
): Promise<FileCounts[]> {
  return withWorkspace(workspace, async () => {
    const isWhole = !only || (await changedPaths(workspace, from, to)).every(within(only));
    // A command line could not hold thousands of paths.
    const end = isWhole ? to : await graftTree(workspace, { onto: from, from: to, paths: only });
    const diff = (options: string[]) => diffArguments(workspace, ['--find-renames', ...options], from, end);
    const write = (name: string, format: string) => {
      const target = resolve(workspace.repository.root, name);
      // Whatever is there goes first: git would write through a link.
      fs.rmSync(target, { force: true });
      // git writes the file itself, so the patch is never decoded or held in memory.
      return runGit(inSnapshots(workspace), diff([format, `--output=${target}`]));
    };
    const [counts] = await Promise.all([
      listGit(inSnapshots(workspace), diff(['--numstat', '-z'])),
      write(file, binary ? '--binary' : '--patch'),
      wholeFiles && write(wholeFiles, `--unified=${ALL_LINES}`),
    ]);
    return parseCounts(counts);
  });
}

function diffArguments(workspace: Workspace, options: string[], from: string, to: string): string[] {
  return [
    'diff-tree',
    '-r',
    ...options,
    from,
    to,
    '--',
    ...workspace.exclude.map((path) => `:(exclude,literal)${path}`),
  ];
}

function parseCounts(records: string[]): FileCounts[] {
  const counts: FileCounts[] = [];
  const lines = (count: string | undefined) => (count === '-' ? null : Number(count));
  for (let at = 0; at < records.length; at += 1) {
    const [added, removed, ...name] = (records[at] ?? '').split('\t');
    // A rename has no path here: its old and new paths are the next two records.
    const isRename = name.join('\t') === '';
    if (isRename) at += 2;
    counts.push({
      path: isRename ? (records[at] ?? '') : name.join('\t'),
      added: lines(added),
      removed: lines(removed),
    });
  }
  return counts;
}
