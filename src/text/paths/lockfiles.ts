import { matchPaths } from './path-patterns.js';

/** The files in which package managers record what they installed. */
export const LOCKFILES = [
  '**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,bun.lockb,go.sum,packages.lock.json,Package.resolved}',
  '**/*.{lock,lockfile}',
];

const matchesLockfile = matchPaths(LOCKFILES);

/** Whether a path, or a pattern, names lockfiles. */
export function isLockfile(path: string): boolean {
  return LOCKFILES.includes(path) || matchesLockfile(path);
}
