import { basename, dirname, join } from 'node:path';
import { tryGit } from '../git/run-git.js';
import { inspectFile } from '../git/working-files.js';
import { listTree } from '../snapshots/tree.js';
import { type Workspace, withWorkspace } from '../workspace.js';
import { listBatches } from './batches.js';
import { type Content, readContent } from './content.js';
import { checkOutContents, placeFile } from './move-files.js';

/** Under its own name, a test or a manifest in the archive would be picked up by the project's tools. */
export const KEPT_SUFFIX = '.kept';
const LONGEST_NAME_BYTES = 255;

/** A file that planrelay overwrote or deleted. `group` tells apart the files that were at the same path. */
export type Replaced = { group: string; path: string; content: Content };

/** All that the gate has replaced, oldest first, but for what one edit of a plan wrote and the next one changed. */
export function listReplaced(workspace: Workspace): Promise<Replaced[]> {
  return withWorkspace(workspace, async () => {
    const replaced: Replaced[] = [];
    const fromPlan = new Set<string | undefined>();
    for (const { number, purpose, state, changes } of listBatches(workspace)) {
      if (state === 'prepared') continue;
      for (const { path, before } of changes) {
        const isInterim = purpose === 'edit' && fromPlan.has(before?.id);
        if (before && !isInterim) replaced.push({ group: String(number), path, content: before });
      }
      if (purpose === 'edit' && state === 'done') for (const { after } of changes) fromPlan.add(after?.id);
    }
    return replaced;
  });
}

/**
 * Writes those of `replaced` that exist nowhere else into `folder`, as plain files, and returns their paths. One does
 * exist if it is back in its place, in HEAD, or in `firstCommit` as far as HEAD descends from that.
 */
export function rescueFiles(
  workspace: Workspace,
  replaced: Replaced[],
  { folder, firstCommit }: { folder: string; firstCommit: string | null },
): Promise<string[]> {
  return withWorkspace(workspace, async () => {
    const isInPlace = ({ path, content }: Replaced) =>
      readContent(workspace, inspectFile(workspace.repository.root, path))?.id === content.id;
    const distinct = new Map(replaced.map((file) => [`${file.content.id} ${file.path}`, file]));
    const gone = [...distinct.values()].filter((file) => !isInPlace(file));
    if (gone.length === 0) return [];
    const committed = await listCommitted(workspace, firstCommit);
    const unique = gone.filter(({ content }) => !committed.has(content.id));
    const contents = unique.map(({ content }) => content);
    const pendingFolder = await checkOutContents(workspace, contents);
    for (const [at, file] of unique.entries())
      placeFile(join(pendingFolder, String(at)), join(folder, keptPathOf(file)));
    return [...new Set(unique.map(({ path }) => path))].sort();
  });
}

async function listCommitted(workspace: Workspace, firstCommit: string | null): Promise<Set<string>> {
  const context = { cwd: workspace.repository.root };
  const answers = await Promise.all([
    tryGit(context, ['rev-parse', '--verify', '--quiet', 'HEAD']),
    ...(firstCommit ? [tryGit(context, ['merge-base', '--end-of-options', 'HEAD', firstCommit])] : []),
  ]);
  const commits = new Set(answers.filter(({ exitCode }) => exitCode === 0).map(({ stdout }) => stdout.trim()));
  const trees = await Promise.all([...commits].map((commit) => listTree(workspace, commit)));
  return new Set(trees.flatMap((tree) => Array.from(tree.values(), ({ id }) => id)));
}

function keptPathOf({ group, path, content }: Replaced): string {
  const name = basename(path) + KEPT_SUFFIX;
  const fits = Buffer.byteLength(name) <= LONGEST_NAME_BYTES;
  return join(group, dirname(path), fits ? name : content.id + KEPT_SUFFIX);
}
