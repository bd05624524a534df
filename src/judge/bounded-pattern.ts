import { runInNewContext } from 'node:vm';

const TIME_LIMIT_MS = 1000;

/** Whether a user's pattern matches; `undefined` when it takes too long to tell. */
export function testPattern(pattern: RegExp, text: string): boolean | undefined {
  return withinTimeLimit(() => pattern.test(text));
}

/** Only a script's timeout can interrupt a regular expression that backtracks without end. */
export function withinTimeLimit<Result>(work: () => Result): Result | undefined {
  try {
    return runInNewContext('work()', { work }, { timeout: TIME_LIMIT_MS });
  } catch {
    return undefined;
  }
}
