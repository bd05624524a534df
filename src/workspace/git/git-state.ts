import { createHash } from 'node:crypto';
import { readHead } from './history/head.js';
import type { Repository } from './repository.js';
import { runGit, tryGit } from './run-git.js';

/** What a commit, a checkout, `git add` or a stash changes, by the name that a message gives it. */
type GitState = Record<'HEAD' | 'the index' | 'the stash', string>;

export async function readGitState(repository: Repository): Promise<GitState> {
  const context = { cwd: repository.root };
  // The index file itself is rewritten even by `git status`.
  const [head, index, stash] = await Promise.all([
    readHead(repository),
    runGit(context, ['ls-files', '--stage', '-z']),
    tryGit(context, ['rev-parse', '--quiet', '--verify', 'refs/stash']),
  ]);
  return {
    HEAD: `${head.commit} ${head.branch}`,
    'the index': createHash('sha256').update(index).digest('hex'),
    'the stash': stash.stdout,
  };
}

/** Names what differs, if anything does. */
export function describeGitChange(before: GitState, after: GitState): string | undefined {
  const values = Object.values(after);
  const changed = Object.entries(before).filter(([, value], index) => value !== values[index]);
  return changed.map(([name]) => name).join(', ') || undefined;
}
