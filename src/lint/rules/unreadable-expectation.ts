import { findUnreadWords } from '../../expectations/expectation.js';
import type { Hit, Subject } from '../rule.js';

const QUOTED_LENGTH = 60;

export function findUnreadableExpectations({ checks }: Subject): Hit[] {
  // The steps of a plan tend to repeat the same few results.
  const stated = new Set(checks.flatMap(({ command, expected }) => (command === null ? [] : expected)));
  const readings = new Map([...stated].map((expected) => [expected, findUnreadWords(expected)]));
  return checks.flatMap(({ command, expected, at }) => {
    const words = command === null ? undefined : readings.get(expected);
    if (words === undefined) return [];
    const start = words.slice(0, QUOTED_LENGTH);
    return {
      at: [...at, 'expected'],
      needle: expected.includes(words) ? words : expected,
      message: `planrelay cannot read "${start}${start === words ? '' : '…'}", so the check may stay UNJUDGED.`,
      hint: 'Write one such as: exit 0, 4 passed, prints `ok`, no output, no matches, fails with `TypeError`, /regex/.',
    };
  });
}
