import { createHash } from 'node:crypto';
import type { Repository } from '../repository.js';
import { splitRecords, tryGit } from '../run-git.js';

/** One move of this checkout's HEAD. `mark` tells it from the others. */
export interface HeadMove {
  commit: string;
  /** As git words it, such as `commit: Fix it` or `pull: Fast-forward`. */
  subject: string;
  mark: string;
  authorship: string;
}

/** A commit's author, date and subject, which stay when it is rebased or picked. */
export const AUTHORSHIP = '%ae %at %s';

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
    `--format=%H%n%gs%n%gd%n${AUTHORSHIP}`,
  ];
  const { stdout } = await tryGit({ cwd: root }, [...args, 'HEAD', '--']);
  return splitRecords(stdout).map((record) => {
    const [commit = '', subject = '', time = '', authorship = ''] = record.split('\n');
    const mark = createHash('sha256').update(`${commit}\n${subject}\n${time}`).digest('hex').slice(0, 16);
    return { commit, subject, mark, authorship };
  });
}

/**
 * How a move came by its commit: it wrote a new one, copied one from elsewhere, or put one on a new base. A
 * fast-forward, a reset and the start of a rebase only go to one.
 */
export function originOf({ subject }: HeadMove): 'written' | 'copied' | 'rebased' | undefined {
  // The action holds a pull's arguments, and so perhaps the colon of a URL.
  const [action = '', outcome = ''] = subject.split(': ');
  if (outcome === 'fast-forward') return undefined;
  if (COPYING.includes(action)) return 'copied';
  if (WRITING.test(action) || outcome.startsWith('Merge made by ')) return 'written';
  return REBASING.test(action) ? 'rebased' : undefined;
}

const COPYING = ['cherry-pick', 'commit (cherry-pick)', 'am'];
const WRITING = /^(?:commit|revert)\b/;
const REBASING = /\((?:pick|reword|edit|squash|fixup|continue|merge)\)$/;

/** Whether HEAD came to its branch from `home` without leaving its commit, as with `git switch -c`. */
export async function branchedOff(repository: Repository, home: string | null): Promise<boolean> {
  const moves = await readReflog(repository);
  for (const [at, { commit, subject }] of moves.entries()) {
    // A run that began inside a rebase goes on where that ends.
    if (home === null && subject.includes('(finish): returning to ')) return true;
    const from = CHANGE_OF_BRANCH.exec(subject)?.[1];
    if (from === undefined) continue;
    if (commit !== moves[at + 1]?.commit) return false;
    // git names a detached HEAD by its commit.
    if (from === (home ?? commit)) return true;
  }
  return false;
}

const CHANGE_OF_BRANCH = /^(?:checkout: moving from |Branch: renamed refs\/heads\/)(\S+) to /;
