import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from '../repository.js';
import { runGit } from '../run-git.js';

export interface Head {
  /** Null before the first commit. */
  commit: string | null;
  /** Null when HEAD is detached. */
  branch: string | null;
  /** Whether a merge, a squash merge, a cherry-pick or a rebase is unfinished. */
  isMerging: boolean;
}

const BRANCHES = 'refs/heads/';

/** What git keeps in its folder while an operation is unfinished. No command of git reports these. */
const OPERATION_FILES = { MERGE_HEAD: 'merge', 'rebase-merge': 'rebase', 'rebase-apply': 'rebase or am' };
/** These are refs, which in a reftable are no files. */
const OPERATION_REFS = { CHERRY_PICK_HEAD: 'cherry-pick', REVERT_HEAD: 'revert' };

export async function readHead(repository: Repository): Promise<Head> {
  const context = { cwd: repository.root, config: ['core.warnAmbiguousRefs=false'] };
  // git prints a line for each name, up to the first that it does not know.
  const args = ['rev-parse', '--revs-only', 'HEAD', '--symbolic-full-name', 'HEAD', 'CHERRY_PICK_HEAD'];
  const [commit, name, picked] = (await runGit(context, args)).split('\n');
  const ref = name ?? (await runGit(context, ['symbolic-ref', 'HEAD'])).trimEnd();
  const hasOperationFile = [...Object.keys(OPERATION_FILES), 'SQUASH_MSG'].some((file) => hasFile(repository, file));
  return {
    commit: commit || null,
    branch: ref.startsWith(BRANCHES) ? ref.slice(BRANCHES.length) : null,
    isMerging: hasOperationFile || picked === 'CHERRY_PICK_HEAD',
  };
}

/** The operations that wait to be finished, such as `merge`. */
export async function listUnfinished(repository: Repository): Promise<string[]> {
  const refs = `${Object.keys(OPERATION_REFS).join('\n')}\n`;
  const types = (await runGit({ cwd: repository.root }, ['cat-file', '--batch-check=%(objecttype)'], refs)).split('\n');
  return [
    ...Object.entries(OPERATION_FILES).flatMap(([file, name]) => (hasFile(repository, file) ? name : [])),
    ...Object.values(OPERATION_REFS).filter((_, at) => types[at] === 'commit'),
  ];
}

function hasFile({ gitDirectory }: Repository, name: string): boolean {
  return fs.existsSync(path.join(gitDirectory, name));
}
