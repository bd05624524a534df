import { messageOf, PlanrelayError } from '../errors.js';

export const DAMAGE_HINT = 'Run `planrelay abort`, which leaves your files as they are, then load the plan again.';

/** The ways in which git says that an object is missing or broken. */
const LOST_OBJECT =
  /bad (?:tree )?object|invalid object|not a (?:tree|valid) object|is corrupt|could not read [\da-f]{40}|unable to read (?:sha1 file|tree|[\da-f]{40})/i;

/** Whether an error says that something stored is lost for good, so that trying again cannot help. */
export function isDamage(error: unknown): error is PlanrelayError {
  return error instanceof PlanrelayError && error.hint === DAMAGE_HINT;
}

/** Gives a failure in a workspace the library's form, with the hint that leads out of it. */
export function explainFailure(cause: unknown): PlanrelayError {
  if (!(cause instanceof PlanrelayError)) {
    return new PlanrelayError('IO', `Could not read or write a file: ${messageOf(cause)}`, {
      hint: 'Check the free space and the permissions of that path, then run the command again.',
      cause,
    });
  }
  const hasLostObject = cause.code === 'GIT_FAILED' && LOST_OBJECT.test(cause.message);
  if (!hasLostObject || cause.hint === DAMAGE_HINT) return cause;
  return new PlanrelayError(cause.code, `The snapshots are damaged: ${cause.message}`, { hint: DAMAGE_HINT, cause });
}
