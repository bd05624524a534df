import type { Repository } from '../repository.js';
import { tryGit } from '../run-git.js';
import { type Commit, type Delta, deltasOf, deltasOfEach, type Range, readRange } from './commit-range.js';
import { type HeadMove, originOf, readReflog } from './reflog.js';

/** When `isCertain` is false, these changes may just as well be the executor's. */
interface Changes {
  commits: number;
  deltas: Delta[];
  isCertain: boolean;
}

/** What moving HEAD did with commits that were not made in this checkout during the run. */
export interface Incoming {
  gained: Changes;
  /** The way back from the commits that HEAD no longer has. After a soft reset, the files still hold their changes. */
  lost: Changes;
  /** Commits that were made here as copies of others' commits. */
  picked: Delta[];
  /** A commit that was made here and may be a squash merge, and what others' branches would have brought to it. */
  squash: { made: Delta; sources: Delta[] } | undefined;
}

interface Move {
  /** HEAD when it was last seen, and now. */
  before: string | null;
  now: string;
  /** Where the reflog stood when the run began, if that is known, and HEAD's commit then. */
  mark: string | undefined;
  first: string | null;
}

type IsOwn = (commit: Commit) => boolean;

const NO_CHANGES: Changes = { commits: 0, deltas: [], isCertain: true };
const MOST_BRANCHES = 10;

/** Only the reflog knows which commits were made in this checkout during the run. */
export async function findIncoming(repository: Repository, move: Move): Promise<Incoming> {
  const [range, reflog] = await Promise.all([readRange(repository, move.now, move.before), readReflog(repository)]);
  const moves = movesOfRun(reflog, move);
  const ownIds = new Set(moves?.filter(originOf).map(({ commit }) => commit));
  const isOwn: IsOwn = ({ id }) => ownIds.has(id);
  const own = range.commits.filter(isOwn);
  const foreign = range.commits.filter((commit) => !isOwn(commit));
  const deltas = await deltasOf(repository, range, foreign);
  const isCertain = moves !== undefined;
  const lost = await findLost(repository, move, range, isOwn);
  return {
    gained: { commits: foreign.length, deltas, isCertain },
    lost: { ...lost, isCertain: isCertain && lost.isCertain },
    picked: await deltasOfEach(repository, findPicked(own, moves ?? [])),
    squash: await findSquash(repository, own, isOwn),
  };
}

function movesOfRun(moves: HeadMove[], { mark, first, now }: Move): HeadMove[] | undefined {
  if (moves[0]?.commit !== now) return undefined;
  if (first === null) return moves;
  const marked = moves.findIndex((move) => move.mark === mark);
  const start = marked >= 0 ? marked : moves.findIndex(({ commit }) => commit === first);
  return start >= 0 ? moves.slice(0, start) : undefined;
}

async function findLost(repository: Repository, move: Move, gained: Range, isOwn: IsOwn): Promise<Changes> {
  const { before, now, first } = move;
  if (before === null) return NO_CHANGES;
  const range = await readRange(repository, before, now);
  const rewritten = new Set(gained.commits.filter(isOwn).map(({ authorship }) => authorship));
  const lost = range.commits.filter((commit) => !isOwn(commit) && !rewritten.has(commit.authorship));
  if (lost.length === 0) return NO_CHANGES;
  const deltas = (await deltasOf(repository, range, lost)).map(({ from, to }) => ({ from: to, to: from })).reverse();
  // A pull was taken back, or history was rewritten elsewhere. To step back behind the run's start may be anyone's idea.
  const isCertain = !gained.commits.every(isOwn) || !lost.some(({ id }) => id === first);
  return { commits: lost.length, deltas, isCertain };
}

/** A copy of a commit that the executor wrote on a side branch is still its own. */
function findPicked(own: Commit[], moves: HeadMove[]): Commit[] {
  const firstOrigin = new Map(moves.filter(originOf).map((move) => [move.authorship, originOf(move)]));
  return own.filter(({ authorship }) => firstOrigin.get(authorship) === 'copied');
}

/** A squash merge leaves nothing in the reflog. But like any merge, it notes in ORIG_HEAD where it began. */
async function findSquash(repository: Repository, own: Commit[], isOwn: IsOwn): Promise<Incoming['squash']> {
  if (own.length === 0) return undefined;
  const ask = async (...args: string[]) =>
    (await tryGit({ cwd: repository.root }, args)).stdout.split('\n').filter(Boolean);
  const [began] = await ask('rev-parse', '--verify', '--quiet', 'ORIG_HEAD');
  const [made] = await deltasOfEach(
    repository,
    own.filter(({ parents }) => parents[0] === began),
  );
  if (!made || !began) return undefined;
  const latest = [`--no-merged=${began}`, '--sort=-committerdate', `--count=${MOST_BRANCHES}`];
  const tips = new Set([
    ...(await ask('rev-parse', '--verify', '--quiet', 'FETCH_HEAD')),
    ...(await ask('for-each-ref', ...latest, '--format=%(objectname)', 'refs/heads', 'refs/remotes')),
  ]);
  const sources: Delta[] = [];
  for (const tip of tips) {
    const range = await readRange(repository, tip, began);
    const foreign = range.commits.filter((commit) => !isOwn(commit));
    sources.push(...(await deltasOf(repository, range, foreign)));
  }
  return { made, sources };
}
