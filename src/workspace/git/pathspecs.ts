import { isUnspellable } from './working-files.js';

const LONGEST_ARGUMENTS = 4_000;

/** The arguments that narrow a git command to `paths`. There are none if a command line could not hold them. */
export function literalPathspecs(paths: string[]): string[] {
  const pathspecs = paths.map((path) => `:(literal)${path}`);
  // A name that is not UTF-8 cannot be handed back to git.
  const fits = pathspecs.join(' ').length < LONGEST_ARGUMENTS && !paths.some(isUnspellable);
  return fits ? ['--', ...pathspecs] : [];
}
