import path from 'node:path';
import type { Repository } from './repository.js';
import { listGit, runGit } from './run-git.js';
import { listEntries } from './working-files.js';

/** The folder of git's hooks, and each entry of it, since that may be a link to a script elsewhere. All are absolute. */
export async function findHooks({ root }: Repository): Promise<string[]> {
  const [settings, common] = await Promise.all([
    listGit({ cwd: root }, ['config', '-z', '--path', '--get-all', 'core.hooksPath']),
    runGit({ cwd: root }, ['rev-parse', '--git-common-dir']),
  ]);
  // The last setting is our own, which turns hooks off.
  const folder = path.resolve(root, settings.at(-2) || path.join(common.trimEnd(), 'hooks'));
  const entries = listEntries(folder, '');
  if (folder.startsWith('/dev/')) return [];
  // husky keeps stubs in `.husky/_`, which run the scripts beside that folder.
  const isHusky = path.basename(folder) === '_' && path.dirname(folder) !== root;
  return [isHusky ? path.dirname(folder) : folder, ...(entries ?? []).map(({ name }) => path.join(folder, name))];
}
