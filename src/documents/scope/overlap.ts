import { posix } from 'node:path';

const GLOB = /[*?[{<]|[@+!]\(|\([^()|]*\|/;

/** Whether two lists of files, folders and globs could name the same file, on any file system. In doubt, they could. */
export function mayOverlap(some: string[], others: string[]): boolean {
  return some
    .map(rootOf)
    .some((one) => others.map(rootOf).some((other) => one.startsWith(other) || other.startsWith(one)));
}

/** What every path that the entry names starts with, once a slash is put after it. */
function rootOf(entry: string): string {
  const path = posix.join('/', entry.replaceAll('\\', '/').normalize().toLowerCase(), '/');
  const open = path.search(GLOB);
  return open < 0 ? path : path.slice(0, open);
}
