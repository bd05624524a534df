import { findUnreadWords } from '../../../checks/expectations/expectation.js';
import { cutText } from '../../../text/cut-text.js';
import type { Hit, Subject } from '../rule.js';

const QUOTED_LENGTH = 60;
const FORMS =
  'Write one such as: exit 0, 4 passed, prints `ok`, no output, no matches, fails with `TypeError`, /regex/.';

export function findUnreadableExpectations({ checks }: Subject): Hit[] {
  // The steps of a plan tend to repeat the same few results.
  const stated = new Set(checks.flatMap(({ command, expected }) => (command === null ? [] : expected)));
  const readings = new Map([...stated].map((expected) => [expected, findUnreadWords(expected)]));
  return checks.flatMap(({ command, expected, at }) => {
    const unread = command === null ? undefined : readings.get(expected);
    if (!unread) return [];
    const { words, line } = unread;
    const place = { at: [...at, 'expected'], needle: expected.includes(words) ? words : expected };
    if (line === undefined) {
      return {
        ...place,
        message: `planrelay cannot read ${quote(words)}, so the check may stay UNJUDGED.`,
        hint: FORMS,
      };
    }
    return {
      ...place,
      message: `The check passes only if the output has the line ${quote(line)}, and may otherwise stay UNJUDGED.`,
      hint: `Name what can be measured or, if that line is meant, quote it: prints \`${cutText(line, QUOTED_LENGTH)}\``,
    };
  });
}

function quote(text: string): string {
  return `"${cutText(text, QUOTED_LENGTH)}"`;
}
