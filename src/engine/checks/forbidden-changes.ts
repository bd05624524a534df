import { allRounds, asOfRound, firstRound } from '../../run/progress/phase.js';
import { scopeIn } from '../../run/progress/scope.js';
import { findEditedDependencies } from '../../workspace/edited-dependencies.js';
import { tryGit } from '../../workspace/git/run-git.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import type { Session } from '../session.js';

/** The changed files that Do not forbids: those of this round, and those of an earlier one that no plan has listed. */
export async function findForbiddenChanges(session: Session, tree: string): Promise<string[]> {
  const { run } = session;
  const scopes = allRounds(run).map((round) => scopeIn(asOfRound(run, round), { step: null }));
  const inRound = new Set(await changedPaths(session.snapshots(), run.round.start.tree, tree));
  const isForbidden = (path: string) =>
    scopes.slice(inRound.has(path) ? -1 : 0).every((scopeOf) => scopeOf(path) === 'forbidden');
  const mixed = new Set(run.mixedPaths);
  const changed = await changedPaths(session.snapshots(), run.base, tree);
  return changed.filter((path) => !mixed.has(path) && isForbidden(path));
}

/** The installed dependencies that were edited during the work, and not by a command of the plan. */
export async function findDependencyEdits({ run, repository }: Session): Promise<string[]> {
  const first = firstRound(run);
  const since = first.stepwise ? first.startedAt : await timeOfCommit(repository.root, first.head.commit);
  if (!run.hasAllPeriods || since === undefined) return [];
  const isNew = (time: number) =>
    time > since + 1 && !run.checkPeriods.some(([from, to]) => time >= from && time <= to + 1);
  return findEditedDependencies(repository, isNew);
}

/** Nothing tells when finished work began, so the latest commit stands for that. git keeps whole seconds. */
async function timeOfCommit(cwd: string, commit: string | null): Promise<number | undefined> {
  if (commit === null) return undefined;
  const { stdout } = await tryGit({ cwd }, ['rev-list', '--timestamp', '--max-count=1', commit]);
  return (Number.parseInt(stdout.toString(), 10) + 1) * 1000 || undefined;
}
