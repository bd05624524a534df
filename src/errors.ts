/** Why planrelay could not do what was asked. Codes are stable; later versions may add more. */
export type ErrorCode =
  | 'USAGE'
  | 'IO'
  | 'INVALID_CONFIG'
  | 'INVALID_DOCUMENT'
  | 'UNRENDERABLE'
  | 'NOT_A_REPOSITORY'
  | 'GIT_FAILED'
  | 'UNSAFE_STATE'
  | 'CORRUPT_STATE'
  | 'NEWER_STATE'
  | 'LOCKED'
  | 'NO_RUN'
  | 'RUN_OPEN'
  | 'WRONG_BRANCH'
  | 'NO_CLIPBOARD'
  | 'AGENT_FAILED'
  | 'ABORTED';

/** The one error type that planrelay throws. `hint` is the single thing to do about it. */
export class PlanrelayError extends Error {
  override readonly name = 'PlanrelayError';
  readonly code: ErrorCode;
  readonly hint: string;

  constructor(code: ErrorCode, message: string, options: { hint: string; cause?: unknown }) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function systemCodeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** For `catch`: a missing file is `undefined`; any other failure stays one. */
export function unlessMissing(error: unknown): undefined {
  if (systemCodeOf(error) !== 'ENOENT') throw error;
}

export interface Explanation {
  code: ErrorCode | 'INTERNAL';
  message: string;
  hint: string;
}

/** What a host says of anything that was thrown. */
export function explainError(error: unknown): Explanation {
  if (error instanceof PlanrelayError) return error;
  const message = messageOf(error);
  if (systemCodeOf(error) !== undefined) return { code: 'IO', message, hint: 'fix that, then run the command again' };
  return {
    code: 'INTERNAL',
    message,
    hint: 'this is a fault in planrelay: please report it, with the command that you ran',
  };
}
