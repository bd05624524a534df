import { createMasker, type Masker } from './masker.js';

/** Make one just before a check runs, so that its output is masked with the values of its own time. */
export function maskerForCheck(
  repository: { root: string },
  commandEnv: NodeJS.ProcessEnv = {},
): { mask: Masker['output'] } {
  return { mask: createMasker(repository, { commandEnv }).output };
}
