import { readExpectation } from '../../checks/expectation.js';
import type { Hit, Subject } from '../rule.js';

const QUOTED_LENGTH = 60;

export function findUnreadableExpectations({ checks }: Subject): Hit[] {
  return checks.flatMap(({ command, expected, at }) => {
    const words = command === null ? undefined : readExpectation(expected).find(({ kind }) => kind === 'unread');
    if (words?.kind !== 'unread') return [];
    const start = words.text.slice(0, QUOTED_LENGTH);
    return {
      at: [...at, 'expected'],
      needle: expected.includes(start) ? start : expected,
      message: `planrelay cannot read "${start}${start === words.text ? '' : '…'}", so the check may stay UNJUDGED.`,
      hint: 'Write one such as: exit 0, 4 passed, prints `ok`, no output, no matches, fails with `TypeError`, /regex/.',
    };
  });
}
