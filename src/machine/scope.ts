import { posix } from 'node:path';
import { forbiddenPaths } from '../scope/forbidden-paths.js';
import { matchPaths } from '../scope/path-patterns.js';
import { doNotOf, filesOf } from './progress.js';
import type { RunState, Stage } from './state.js';

/** How a changed path stands to the plan. */
type Standing = 'planned' | 'generated' | 'forbidden' | 'written-by-check' | 'outside';

/** Judges changed paths, given from the repository root, against the files of one stage. */
export function standingIn(
  state: RunState,
  stage: Pick<Stage, 'step'>,
  written = state.writtenByChecks,
): (path: string) => Standing {
  const files = filesOf(state.round.plan, stage);
  const isListed = matchPlanPaths(state, files ?? []);
  const isGenerated = matchPaths(state.settings.generated);
  const isForbidden = matchForbidden(state);
  const writtenByChecks = new Set(written);
  return (path) => {
    if (isGenerated(path)) return isListed(path) ? 'planned' : 'generated';
    if (isForbidden(path)) return 'forbidden';
    if (isListed(path)) return 'planned';
    if (writtenByChecks.has(path)) return 'written-by-check';
    return files === null ? 'planned' : 'outside';
  };
}

/** Matches paths from the repository root against paths of the plan, which start at the run's working folder. */
export function matchPlanPaths(state: RunState, patterns: string[]): (path: string) => boolean {
  const matches = matchPaths(patterns);
  return (path) => matches(fromWorkdir(state, path));
}

/** A path from the repository root, as the plan would write it. */
export function fromWorkdir({ settings }: RunState, path: string): string {
  return settings.workdir === '' ? path : posix.relative(`/${settings.workdir}`, `/${path}`);
}

/** The paths that Do not forbids and no step lists. */
export function forbiddenIn(state: RunState): string[] {
  const listed = listedFiles(state);
  return forbiddenPaths(doNotOf(state)).filter((pattern) => !listed.includes(pattern));
}

/** A step lifts a ban only for what it names inside it: listing `src/` does not lift one on `src/keys.ts`. */
export function matchForbidden(state: RunState): (path: string) => boolean {
  const bans = forbiddenIn(state).map((pattern) => ({
    covers: matchPlanPaths(state, [pattern]),
    isLifted: matchPlanPaths(state, listedFiles(state).filter(matchPaths([pattern]))),
  }));
  return (path) => bans.some(({ covers, isLifted }) => covers(path) && !isLifted(path));
}

function listedFiles({ round }: RunState): string[] {
  return round.plan.steps.flatMap(({ files }) => files ?? []);
}
