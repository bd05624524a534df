import { cutText } from '../../text/cut-text.js';

/** A reason why a check is not a PASS. */
export type Objection = { status: 'FAIL' | 'UNJUDGED'; reason: string };

/** The status of a check that ran, and what was seen. */
export type Judgement = Objection | { status: 'PASS'; reason: string };

export const TOO_LONG = 'the output is too long to see all of it';
const QUOTE_LENGTH = 80;

export function fail(reason: string): Objection[] {
  return [{ status: 'FAIL', reason }];
}

export function doubt(reason: string): Objection[] {
  return [{ status: 'UNJUDGED', reason }];
}

/** A command, a literal or a line of output, short enough for a reason. */
export function quote(text: string): string {
  const [first = '', ...rest] = text.trim().split('\n');
  return `\`${cutText(rest.length > 0 ? `${first} …` : first, QUOTE_LENGTH)}\``;
}
