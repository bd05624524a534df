import { shorten } from './excerpt.js';

/** A reason why a check is not a PASS. */
export type Finding = { status: 'FAIL' | 'UNJUDGED'; reason: string };

export const TOO_LONG = 'the output is too long to see all of it';
const QUOTE_LENGTH = 80;

export function fail(reason: string): Finding[] {
  return [{ status: 'FAIL', reason }];
}

export function doubt(reason: string): Finding[] {
  return [{ status: 'UNJUDGED', reason }];
}

/** A command, a literal or a line of output, short enough for a reason. */
export function quote(text: string): string {
  const [first = '', ...rest] = text.trim().split('\n');
  return `\`${shorten(rest.length > 0 ? `${first} …` : first, QUOTE_LENGTH)}\``;
}
