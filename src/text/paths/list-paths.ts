import { printableLine } from '../printable.js';

const MOST = 20;

/** Paths on one line, for a message. A long list is cut, and says so. */
export function listPaths(paths: string[], write: (path: string) => string = (path) => path): string {
  const shown = paths.slice(0, MOST).map((path) => write(printableLine(path)));
  return `${shown.join(', ')}${paths.length > MOST ? ` and ${paths.length - MOST} more` : ''}`;
}
