// A call can be limited to one folder, but a command cannot. So the person is asked about those that may leave it.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Risk } from '../../checks/guard/guard.js';
import { readCommandLine } from '../../checks/shell/command-line.js';
import { isOffLimits, type Repository } from '../../workspace/git/repository.js';
import { repositoryPath } from '../../workspace/git/repository-path.js';

/** Of a plan's commands, those that name a path in the rest of the repository. `workdir` is where they run. */
export function findPathsBeyond(repository: Repository, workdir: string, commands: string[]): Risk[] {
  const { root, onlyIn } = repository;
  if (!onlyIn) return [];
  const isBeyond = (word: string) => {
    // Without a slash, a word such as `test` in `npm test` is seldom meant as a path.
    const file = word.includes('/') ? repositoryPath(root, path.resolve(root, workdir, word)) : null;
    return file !== null && isOffLimits(repository, file) && existsSync(path.join(root, file.split('/')[0] ?? ''));
  };
  return commands.flatMap((command) => {
    const named = readCommandLine(command)
      .flatMap(({ words }) => words.slice(1))
      .find(isBeyond);
    return named === undefined ? [] : { command, reason: `names ${named}, which is outside the folder ${onlyIn}` };
  });
}

/** The commands among an architect's questions are run only to read, and can read anything. */
export function findReadsBeyond(onlyIn: string | undefined, commands: string[]): Risk[] {
  return onlyIn ? commands.map((command) => ({ command, reason: `could read outside the folder ${onlyIn}` })) : [];
}
