import { type HeadMove, readReflog } from './reflog.js';
import { emptyTree, type Repository, resolveTree } from './repository.js';
import { runGit, tryGit } from './run-git.js';

/** The change from one tree to another. */
export interface Delta {
  from: string;
  to: string;
}

/** What moving HEAD brought in. When `isCertain` is false, the deltas may just as well be commits that were made here. */
export interface Incoming {
  commits: number;
  deltas: Delta[];
  isCertain: boolean;
}

interface Move {
  /** HEAD when it was last seen, and now. */
  before: string | null;
  now: string;
  /** Where the reflog stood when the run began, if that is known, and HEAD's commit then. */
  mark: string | undefined;
  first: string | null;
}

/** The moves that make a commit. A fast-forward, a reset and the start of a rebase only go to one. */
const MAKES_A_COMMIT =
  /^(?:commit|cherry-pick|revert|am)\b|^[^:]*\((?:pick|reword|edit|squash|fixup|continue|merge)\): (?!fast-forward$)|^[^:]*: Merge made by /;

/** The commits that HEAD has gained and that were not made in this checkout during the run. Only the reflog knows that. */
export async function findIncoming(repository: Repository, move: Move): Promise<Incoming> {
  const { before, now } = move;
  const context = { cwd: repository.root };
  const range = [now, ...(before ? [`^${before}`] : [])];
  const gained = await tryGit(context, ['rev-list', '--parents', ...range, '--']);
  const rows = gained.stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(' '));
  const moves = movesOfRun(await readReflog(repository), move);
  const own = new Set(moves?.filter(({ subject }) => MAKES_A_COMMIT.test(subject)).map(({ commit }) => commit));
  const foreign = rows.filter(([commit = '']) => !own.has(commit));
  const parents = new Set(foreign.flatMap((row) => row.slice(1)));
  const tips = foreign.flatMap(([commit = '']) => (parents.has(commit) ? [] : commit));
  const deltas: Delta[] = [];
  for (const tip of tips) deltas.push(await deltaTo(repository, tip, before));
  // A foreign commit on top of one of ours, as after a push and a pull, carries our change with it.
  const carriesOwn = [...parents].some((parent) => own.has(parent) && rows.some(([commit]) => commit === parent));
  if (carriesOwn) return { commits: foreign.length, deltas: await deltasOfEach(repository, foreign), isCertain: true };
  return { commits: foreign.length, deltas, isCertain: moves !== undefined };
}

function movesOfRun(moves: HeadMove[], { mark, first, now }: Move): HeadMove[] | undefined {
  if (moves[0]?.commit !== now) return undefined;
  if (first === null) return moves;
  const marked = moves.findIndex((move) => move.mark === mark);
  const start = marked >= 0 ? marked : moves.findIndex(({ commit }) => commit === first);
  return start >= 0 ? moves.slice(0, start) : undefined;
}

async function deltaTo(repository: Repository, tip: string, before: string | null): Promise<Delta> {
  const base = before && (await tryGit({ cwd: repository.root }, ['merge-base', before, tip])).stdout.trim();
  return {
    from: base ? await resolveTree(repository, base) : emptyTree(repository),
    to: await resolveTree(repository, tip),
  };
}

/** Oldest first. A merge changes nothing of its own. */
async function deltasOfEach({ root }: Repository, rows: string[][]): Promise<Delta[]> {
  const plain = rows.filter((row) => row.length === 2).toReversed();
  const input = plain
    .flat()
    .map((commit) => `${commit}^{tree}\n`)
    .join('');
  const trees = (await runGit({ cwd: root }, ['cat-file', '--batch-check=%(objectname)'], input)).split('\n');
  return plain.map((_, at) => ({ to: trees[2 * at] ?? '', from: trees[2 * at + 1] ?? '' }));
}
