import { withinTimeLimit } from '../../text/time-limit.js';

/** Whether a user's pattern matches; `undefined` when it takes too long to tell. */
export function testPattern(pattern: RegExp, text: string): boolean | undefined {
  return withinTimeLimit(() => pattern.test(text));
}
