import { isGlob, matchGlob, plainPartOf } from './glob.js';

/** A part of a name that the plan's author could not know, as in `migrations/<timestamp>_users.sql`. */
const UNKNOWN_PART = /<[\w -]+>/g;
const ALL_BELOW = '/**';

/** A test for the paths that `patterns` name: as written, as a folder that holds them, or as a glob. */
export function matchPaths(patterns: string[]): (path: string) => boolean {
  const patternsOf = indexPatterns(patterns);
  return (path) => patternsOf(path).length > 0;
}

/** Those of `patterns` that name none of `paths`. */
export function findUnmatched(patterns: string[], paths: string[]): string[] {
  const matched = new Set(paths.flatMap(indexPatterns(patterns)));
  return patterns.filter((pattern) => !matched.has(pattern));
}

/** Makes a search for those of `patterns` that name a path. One may be given more than once. */
export function indexPatterns(patterns: string[]): (path: string) => string[] {
  const readings = [...new Set(patterns)]
    .filter(Boolean)
    .flatMap((name) => readingsOf(name).map((reading) => ({ name, glob: normalize(reading) })));
  const asWritten = new Map<string, string[]>();
  for (const { name, glob } of readings) asWritten.set(glob, [name, ...(asWritten.get(glob) ?? [])]);
  const globs = readings
    .filter(({ glob }) => isGlob(glob))
    .map(({ name, glob }) => ({ name, text: plainPartOf(glob), matches: matchGlob(glob) }));
  return (path) => {
    const normal = normalize(path);
    const places = withFolders(normal);
    const matching = globs.filter(({ text, matches }) => normal.includes(text) && places.some(matches));
    return [...['', ...places].flatMap((place) => asWritten.get(place) ?? []), ...matching.map(({ name }) => name)];
  };
}

/** The pattern as written, and as its author may have meant it: on Windows, with a part left open, or as a folder. */
function readingsOf(pattern: string): string[] {
  const meant = pattern.replaceAll('\\', '/').replace(UNKNOWN_PART, '*');
  const folder = meant.endsWith(ALL_BELOW) ? meant.slice(0, -ALL_BELOW.length) : '';
  return [...new Set([pattern, meant, isGlob(folder) ? '' : folder])].filter(Boolean);
}

/** Each folder on the way, and the path itself. */
function withFolders(path: string): string[] {
  const ends = Array.from(path.matchAll(/\//g), ({ index }) => index);
  return [...ends.map((end) => path.slice(0, end)), path];
}

/**
 * Drops `./`, doubled slashes and a final slash. The root becomes the empty string.
 * A chat writes `é` as one character where macOS may have saved two, so both become one.
 */
function normalize(path: string): string {
  return path
    .normalize('NFC')
    .split('/')
    .filter((segment, index) => segment !== '.' && (segment !== '' || index === 0))
    .join('/');
}
