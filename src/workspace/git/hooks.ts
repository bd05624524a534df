import path from 'node:path';
import type { Repository } from './repository.js';
import { listGit } from './run-git.js';
import { listEntries } from './working-files.js';

/** The folder of git's hooks, and each entry of it, since that may be a link to a script elsewhere. All are absolute. */
export async function findHooks({ root, commonDirectory }: Repository): Promise<string[]> {
  const settings = await listGit({ cwd: root }, ['config', '-z', '--path', '--get-all', 'core.hooksPath']);
  // The last setting is our own, which turns hooks off.
  const folder = path.resolve(root, settings.at(-2) || path.join(commonDirectory, 'hooks'));
  const entries = listEntries(folder, '');
  if (folder.startsWith('/dev/')) return [];
  // husky keeps stubs in `.husky/_`, which run the scripts beside that folder.
  const isHusky = path.basename(folder) === '_' && path.dirname(folder) !== root;
  return [isHusky ? path.dirname(folder) : folder, ...(entries ?? []).map(({ name }) => path.join(folder, name))];
}
