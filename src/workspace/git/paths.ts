const NEEDS_ESCAPE = /["\\\n\r]/g;

/** Tests whether a path is one of `paths` or lies under one. Paths are literal and relative to the root. */
export function within(paths: Iterable<string>): (path: string) => boolean {
  const roots = new Set(Array.from(paths, withoutSlash));
  return (path) => roots.has(path) || parentsOf(path).some((parent) => roots.has(parent));
}

/** The folders above a path, outermost first: `a/b/c` gives `a` and `a/b`. */
export function parentsOf(path: string): string[] {
  const parents = [];
  for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1)) parents.push(path.slice(0, end));
  return parents;
}

/** git marks a folder in a list of files with a final slash. */
export function withoutSlash(path: string): string {
  return path.endsWith('/') ? path.slice(0, -1) : path;
}

/** Quotes a path as git reads it in a list that is separated by line breaks or colons. */
export function quotePath(path: string): string {
  return `"${path.replace(NEEDS_ESCAPE, (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
}
