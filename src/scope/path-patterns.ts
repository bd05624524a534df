import picomatch from 'picomatch/posix.js';

/** A test for the paths that `patterns` name: as written, as a folder that holds them, or as a glob. */
export function matchPaths(patterns: string[]): (path: string) => boolean {
  const tests = patterns.filter(Boolean).flatMap(readingsOf).map(normalize).map(toTest);
  return (path) => {
    const normal = normalize(path);
    return tests.some((test) => test(normal));
  };
}

const WILDCARD = /[*?{]/;
/** Brackets and parentheses name real folders (`app/[id]/`, `app/(auth)/`) far more often than a pattern. */
const ROUTE_FOLDER_MARK = /[[\]()]/g;
/** picomatch throws on a very long pattern. */
const LONGEST_GLOB = 1000;
/** A part of a name that the plan's author could not know, as in `migrations/<timestamp>_users.sql`. */
const UNKNOWN_PART = /<[\w -]+>/g;

/** The pattern as written, and as its author may have meant it: on Windows, or with a part left open. */
function readingsOf(pattern: string): string[] {
  const meant = pattern.replaceAll('\\', '/').replace(UNKNOWN_PART, '*');
  return meant === pattern ? [pattern] : [pattern, meant];
}

function toTest(pattern: string): (path: string) => boolean {
  if (pattern === '') return () => true;
  const isWithin = (path: string) => path === pattern || path.startsWith(`${pattern}/`);
  if (!WILDCARD.test(pattern) || pattern.length > LONGEST_GLOB) return isWithin;
  const readings = [pattern, pattern.replace(ROUTE_FOLDER_MARK, '\\$&')];
  const globs = readings.flatMap((glob) => [glob, `${glob}/**/*`]);
  const matchesGlob = picomatch(globs, { dot: true, nonegate: true });
  return (path) => isWithin(path) || matchesGlob(path);
}

/** Drops `./`, doubled slashes and a final slash. The root becomes the empty string. */
function normalize(path: string): string {
  return path
    .split('/')
    .filter((segment, index) => segment !== '.' && (segment !== '' || index === 0))
    .join('/');
}
