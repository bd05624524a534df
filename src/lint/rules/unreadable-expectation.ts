import { isReadable, readExpectation } from '../../checks/expectation.js';
import type { Hit, Subject } from '../rule.js';

export function findUnreadableExpectations({ checks }: Subject): Hit[] {
  return checks
    .filter(({ command, expected }) => command !== null && !isReadable(readExpectation(expected)))
    .map(({ at, expected }) => ({
      at: [...at, 'expected'],
      needle: expected,
      message: 'planrelay cannot read all of this expected result, so the check is UNJUDGED at best.',
      hint: 'Write one such as: exit 0, 4 passed, prints `ok`, no output, no matches, fails with `TypeError`, /regex/.',
    }));
}
