import { posix } from 'node:path';
import { readHead } from '../../workspace/git/history/head.js';
import { ignoredFiles, resolveTree } from '../../workspace/git/repository.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import type { ReviewSource } from '../source.js';
import type { ReviewFacts } from './observe.js';

export async function gatherFacts({ run, workspace }: ReviewSource, tree: string): Promise<ReviewFacts> {
  const { origin, round, lastSeen, settings } = run;
  const { repository } = workspace;
  const planned = round.plan.steps
    .flatMap(({ files }) => files ?? [])
    .map((file) => posix.join(settings.workdir, file));
  const changed = new Set(await changedPaths(workspace, round.start.tree, tree));
  const overlap = origin?.uncommitted.filter((path) => changed.has(path)) ?? [];
  const commit = overlap.length > 0 ? origin?.head.commit : null;
  const stillUncommitted = new Set(
    commit ? await changedPaths(workspace, await resolveTree(repository, commit), tree) : overlap,
  );
  const finalRanOnIt = round.stages.at(-1)?.ran?.before === tree;
  return {
    changed: [...changed],
    head: await readHead(repository),
    reverted: overlap.filter((path) => !stillUncommitted.has(path)),
    rewritten: finalRanOnIt ? await changedPaths(workspace, tree, lastSeen) : [],
    ignored: (await ignoredFiles(repository, planned)).filter((path) => !changed.has(path)),
  };
}
