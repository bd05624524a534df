import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { unlessMissing } from '../../errors.js';
import { repositoryPath } from '../../workspace/git/repository-path.js';
import type { PlanOptions } from '../options.js';

/** The file that the architect's message came from, when that is inside the repository. */
export async function findMessageFile(root: string, { file, cwd = '.' }: PlanOptions): Promise<string | null> {
  // A pipe such as /dev/fd/63 has no real path.
  const real = typeof file === 'string' ? await realpath(path.resolve(cwd, file)).catch(unlessMissing) : undefined;
  return real === undefined ? null : repositoryPath(root, real);
}
