import fs from 'node:fs';
import { emptyTree, resolveTree } from '../../git/repository.js';
import { runGit } from '../../git/run-git.js';
import { inOwnObjects, inSnapshots, snapshotsPath, type Workspace } from '../workspace.js';

/** The index of about 5,000 files. */
const SMALL_INDEX_BYTES = 512 * 1024;

/**
 * Copies into the snapshot repository what `tree` adds to `previous` and only the user's repository holds. git writes no object
 * that it can already find there, but content that was only staged, or amended away, is gone after their `git gc`.
 */
export async function keepObjects(workspace: Workspace, tree: string, previous: string | undefined): Promise<void> {
  const base = previous ?? (await treeLeftToUser(workspace));
  const list = ['rev-list', '--objects', '--no-object-names', '--missing=allow-any', tree, `^${base}`];
  const added = await runGit(inSnapshots(workspace), list);
  if (!added) return;
  const answers = await runGit(inOwnObjects(workspace), ['cat-file', '--buffer', '--batch-check=present'], added);
  const borrowed = answers.split('\n').filter((answer) => answer.endsWith(' missing'));
  if (borrowed.length === 0) return;
  const ids = borrowed.map((answer) => `${answer.split(' ')[0]}\n`).join('');
  await runGit(
    inSnapshots(workspace),
    ['pack-objects', '--quiet', '--window=0', snapshotsPath(workspace, 'objects/pack/pack')],
    ids,
  );
}

/** A small project is copied whole. A large one leaves HEAD's files to the user's history and reflog. */
async function treeLeftToUser({ repository }: Workspace): Promise<string> {
  const indexBytes = fs.statSync(repository.indexFile, { throwIfNoEntry: false })?.size ?? 0;
  return indexBytes > SMALL_INDEX_BYTES ? resolveTree(repository) : emptyTree(repository);
}
