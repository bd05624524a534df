import { existsSync } from 'node:fs';
import path from 'node:path';

/** An absolute folder and those above it, up to the root of its repository. `undefined` when it is in none. */
export function foldersUpToRepository(directory: string): string[] | undefined {
  if (existsSync(path.join(directory, '.git'))) return [directory];
  const parent = path.dirname(directory);
  const above = parent === directory ? undefined : foldersUpToRepository(parent);
  return above && [directory, ...above];
}
