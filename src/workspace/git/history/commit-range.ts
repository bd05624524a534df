import { emptyTree, type Repository, resolveTree } from '../repository.js';
import { runGit, splitRecords, tryGit } from '../run-git.js';
import { AUTHORSHIP } from './reflog.js';

/** The change from one tree to another. */
export interface Delta {
  from: string;
  to: string;
}

export interface Commit {
  id: string;
  parents: string[];
  authorship: string;
}

/** The commits that `tip` has and `base` lacks, newest first. */
export interface Range {
  base: string | null;
  commits: Commit[];
}

export async function readRange({ root }: Repository, tip: string, base: string | null): Promise<Range> {
  const args = ['log', '--no-show-signature', '--topo-order', '-z', `--format=%H %P%n${AUTHORSHIP}`];
  const { stdout } = await tryGit({ cwd: root }, [...args, tip, ...(base ? [`^${base}`] : []), '--']);
  const commits = splitRecords(stdout).map((record) => {
    const [ids = '', authorship = ''] = record.split('\n');
    const [id = '', ...parents] = ids.trim().split(' ');
    return { id, parents, authorship };
  });
  return { base, commits };
}

/** What the `chosen` commits of a range change, oldest first, without what its other commits do. */
export async function deltasOf(repository: Repository, { base, commits }: Range, chosen: Commit[]): Promise<Delta[]> {
  const parents = new Set(chosen.flatMap((commit) => commit.parents));
  const chosenIds = new Set(chosen.map(({ id }) => id));
  // A commit on top of one that is not chosen, as after a push and a pull, carries that one's change with it.
  if (commits.some(({ id }) => parents.has(id) && !chosenIds.has(id))) return deltasOfEach(repository, chosen);
  const deltas: Delta[] = [];
  for (const { id } of chosen) if (!parents.has(id)) deltas.push(await deltaTo(repository, id, base));
  return deltas;
}

/** Oldest first. A merge changes nothing of its own. */
export async function deltasOfEach({ root }: Repository, commits: Commit[]): Promise<Delta[]> {
  const plain = commits.filter(({ parents }) => parents.length === 1).toReversed();
  if (plain.length === 0) return [];
  const input = plain.map(({ id }) => `${id}^^{tree}\n${id}^{tree}\n`).join('');
  const trees = (await runGit({ cwd: root }, ['cat-file', '--batch-check=%(objectname)'], input)).split('\n');
  return plain.map((_, at) => ({ from: trees[2 * at] ?? '', to: trees[2 * at + 1] ?? '' }));
}

async function deltaTo(repository: Repository, tip: string, other: string | null): Promise<Delta> {
  const base = other && (await tryGit({ cwd: repository.root }, ['merge-base', other, tip])).stdout.trim();
  return {
    from: base ? await resolveTree(repository, base) : emptyTree(repository),
    to: await resolveTree(repository, tip),
  };
}
