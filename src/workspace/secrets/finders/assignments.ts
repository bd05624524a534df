import { isLiteralSecret, mayBeSecret } from '../literals.js';
import { type Finding, findingAtEnd } from '../secret-spans.js';
import { SECRET_WORD } from '../values.js';

/** Not the `::` of a path, nor the colon in a shell's `${NAME:0:8}` or `${NAME:-default}`. */
const OPERATOR =
  /(?:\\?["'])?\]?(?:: ?(?:str|string) )?[ \t]{0,40}(?::=|=>|=|:(?!:|(?:\d+:\d+|-[^\s}]{0,200})\}))[ \t]{0,40}/;
export const QUOTED_VALUE = /\\?(?<quote>["'`])(?<quoted>(?:(?!\\?\k<quote>)[^\r\n]){1,2000})(?=\\?\k<quote>)/;
export const BARE_VALUE = /(?<bare>[^\t\n\r "'`=>\\][^\t\n\r "'`\\]{0,2000})/;
const ASSIGNMENT = new RegExp(
  `(?<word>${SECRET_WORD.source})(?<operator>${OPERATOR.source})(?:${QUOTED_VALUE.source}|${BARE_VALUE.source})`,
  'gi',
);

const ELEMENT = new RegExp(`(?:${SECRET_WORD.source})>(?<value>[^\\s<>]{1,2000})(?=</)`, 'gi');
/** The rest of a name that starts its line, as in a properties file. In a patch, a line starts with a space. */
const STARTS_LINE = /(?:^|\n) ?[\w.-]*$/;

export const ASSIGNED = 'value assigned to a secret name';
const MAX_NAME_LENGTH = 100;

/** Finds literal values given to a secret's name, as in `DB_PASSWORD=…` or `apiKey: "…"`, but not code that computes one. */
export function findAssignments(text: string): Finding[] {
  const findings: Finding[] = [];
  for (const match of text.matchAll(ASSIGNMENT)) {
    const { word = '', operator = '', quoted, bare = '' } = match.groups ?? {};
    const value = quoted ?? bare;
    const startsLine = STARTS_LINE.test(text.slice(Math.max(match.index - MAX_NAME_LENGTH, 0), match.index));
    if (isLiteralSecret({ word, operator, value, isQuoted: quoted !== undefined, startsLine }))
      findings.push(findingAtEnd(match, value, ASSIGNED));
  }
  for (const match of text.matchAll(ELEMENT)) {
    const { value = '' } = match.groups ?? {};
    if (mayBeSecret(value)) findings.push(findingAtEnd(match, value, ASSIGNED));
  }
  return findings;
}
