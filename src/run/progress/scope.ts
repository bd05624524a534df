import { posix } from 'node:path';
import { type Bans, readBans } from '../../documents/scope/bans.js';
import { isLockfile } from '../../text/paths/lockfiles.js';
import { findUnmatched, matchPaths } from '../../text/paths/path-patterns.js';
import type { RunState, Stage } from '../state.js';
import { doNotOf, filesOf } from './phase.js';

/** How a changed path stands to the plan. */
type PathScope = 'planned' | 'generated' | 'forbidden' | 'written-by-check' | 'outside';

/** Judges changed paths, given from the repository root, against the files of one stage. */
export function scopeIn(
  state: RunState,
  stage: Pick<Stage, 'step'>,
  written = state.writtenByChecks,
): (path: string) => PathScope {
  const files = filesOf(state.round.plan, stage);
  const isListed = matchPlanPaths(state, files ?? []);
  const isGenerated = matchPaths(state.settings.generated);
  const isForbidden = matchForbidden(state);
  const writtenByChecks = new Set(written);
  return (path) => {
    // A check that builds or installs writes generated files whatever the plan says, and nobody could take that back.
    const isSpared = isGenerated(path) && (!isLockfile(path) || writtenByChecks.has(path));
    if (!isSpared && isForbidden(path)) return 'forbidden';
    if (isGenerated(path)) return isListed(path) ? 'planned' : 'generated';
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

/** Those paths of the plan that name none of `changed`. */
export function findUnchanged(state: RunState, patterns: string[], changed: string[]): string[] {
  return findUnmatched(
    patterns,
    changed.map((path) => fromWorkdir(state, path)),
  );
}

/** A path from the repository root, as the plan would write it. */
export function fromWorkdir({ settings }: RunState, path: string): string {
  return settings.workdir === '' ? path : posix.relative(`/${settings.workdir}`, `/${path}`);
}

/** The paths whose change blocks a step: Do not forbids them, and no step lists them. */
export function forbiddenIn(state: RunState): string[] {
  const isGenerated = matchPaths(state.settings.generated);
  return bansIn(state).patterns.filter((pattern) => isLockfile(pattern) || !isGenerated(pattern));
}

export function matchForbidden(state: RunState): (path: string) => boolean {
  const bans = bansIn(state);
  return (path) => bans.on(fromWorkdir(state, path)).length > 0;
}

/** Every step of a round asks for the same bans, and a long Do not list takes long to read. */
const bansOfRound = new WeakMap<RunState['round']['plan'], Bans>();

export function bansIn(state: RunState): Bans {
  const { plan } = state.round;
  const bans = bansOfRound.get(plan) ?? bansOn(plan, doNotOf(state));
  bansOfRound.set(plan, bans);
  return bans;
}

/** What a Do not list forbids to the steps of a plan. */
export function bansOn({ steps }: RunState['round']['plan'], doNot: string[]): Bans {
  return readBans(
    doNot,
    steps.flatMap(({ files }) => files ?? []),
  );
}
