import type { Step } from '../plan/schema.js';
import { placeStep } from './place-step.js';

export interface ResolvedEdits {
  /** Each file for which all the code was understood and placed. `text` is `null` for a deletion. */
  files: { path: string; text: string | null }[];
  /** Each edit in a known form that is refused, or does not fit. */
  problems: { path: string; message: string }[];
}

/**
 * Places the code of a step's Change, exactly or not at all, and writes nothing.
 * `read` gives a file's text, or `null` when there is none.
 */
export function resolveEdits(step: Step, read: (path: string) => string | null): ResolvedEdits {
  const { files, problems } = placeStep(step, read);
  return {
    files: files.map(({ path, text }) => ({ path, text })),
    problems: problems.map(({ path, message }) => ({ path, message })),
  };
}
