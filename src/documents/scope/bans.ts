import { indexPatterns } from '../../text/paths/path-patterns.js';
import { forbiddenPaths } from './forbidden-paths.js';

export interface Bans {
  /** The paths that Do not forbids and no step lists. */
  patterns: string[];
  /** Those of `patterns` that forbid a path. */
  on(path: string): string[];
}

/** A step lifts a ban only for what it names inside it: listing `src/` does not lift one on `src/keys.ts`. */
export function readBans(doNot: string[], listed: string[]): Bans {
  const listedAsWritten = new Set(listed.map((file) => file.normalize()));
  const patterns = forbiddenPaths(doNot).filter((pattern) => !listedAsWritten.has(pattern.normalize()));
  const bansOn = indexPatterns(patterns);
  const entriesOf = indexPatterns(patterns.length > 0 ? listed : []);
  return {
    patterns,
    on(path) {
      const bans = bansOn(path);
      const lifted = new Set(bans.length > 0 ? entriesOf(path).flatMap(bansOn) : []);
      return bans.filter((ban) => !lifted.has(ban));
    },
  };
}
