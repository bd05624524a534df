import { runInNewContext } from 'node:vm';

const TIME_LIMIT_MS = 1000;

/**
 * The result of some work with a user's regular expression, or `undefined` after a second. Only a script's timeout can
 * interrupt one that backtracks without end.
 */
export function withinTimeLimit<Result>(work: () => Result): Result | undefined {
  try {
    return runInNewContext('work()', { work }, { timeout: TIME_LIMIT_MS });
  } catch {
    return undefined;
  }
}
