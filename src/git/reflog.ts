import { createHash } from 'node:crypto';
import type { Repository } from './repository.js';
import { splitRecords, tryGit } from './run-git.js';

/** One move of this checkout's HEAD. `mark` tells it from the others. */
export interface HeadMove {
  commit: string;
  /** As git words it, such as `commit: Fix it` or `pull: Fast-forward`. */
  subject: string;
  mark: string;
}

const MOST_MOVES = 5000;

/** The latest moves, newest first. There are none before the first commit, or when git keeps no reflog. */
export async function readReflog({ root }: Repository, count = MOST_MOVES): Promise<HeadMove[]> {
  const args = [
    'log',
    '--walk-reflogs',
    '--no-show-signature',
    '-z',
    `-${count}`,
    '--date=raw',
    '--format=%H%n%gs%n%gd',
  ];
  const { stdout } = await tryGit({ cwd: root }, [...args, 'HEAD', '--']);
  return splitRecords(stdout).map((record) => {
    const [commit = '', subject = ''] = record.split('\n');
    return { commit, subject, mark: createHash('sha256').update(record).digest('hex').slice(0, 16) };
  });
}

/** Whether HEAD came to its branch from `home` without leaving its commit, as with `git switch -c`. */
export async function branchedOff(repository: Repository, home: string | null): Promise<boolean> {
  const moves = await readReflog(repository);
  for (const [at, { commit, subject }] of moves.entries()) {
    const from = CHANGE_OF_BRANCH.exec(subject)?.[1];
    if (from === undefined) continue;
    if (commit !== moves[at + 1]?.commit) return false;
    // git names a detached HEAD by its commit.
    if (from === (home ?? commit)) return true;
  }
  return false;
}

const CHANGE_OF_BRANCH = /^(?:checkout: moving from |Branch: renamed refs\/heads\/)(\S+) to /;
