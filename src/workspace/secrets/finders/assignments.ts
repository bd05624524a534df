import { type SecretSpan, spanAtEnd } from '../secret-spans.js';
import { stringsOfExpression } from './expression-strings.js';
import { isLiteralSecret, isSecretOf, looksRandom, mayBeSecret } from './literals.js';
import { SECRET_WORD, tellingOf, WEAK_WORD } from './names.js';

/** A name from its first telling word on. */
export const NAME_END = String.raw`(?<end>(?:${SECRET_WORD.source}|${WEAK_WORD.source})[\w.-]{0,40}?)`;
const NAME_START = /[\w.-]*$/;
/** `: str`, `: Optional[str]`, `: &'static str`, Go's `string` and C's `[]`, before an equals sign. */
const TYPE = /(?:: ?(?:&(?:'static )?)?[A-Za-z][\w.[\]<>?]{0,30}(?: \| \w+)?| string|\[\d*\])(?= =)/;
/** Not the `::` of a path, nor the colon in a shell's `${NAME:0:8}` or `${NAME:-default}`. */
const ASSIGNS = /:=(?![^\s}]{0,200}\})|=>|[?|+]{0,2}=|:(?!:|(?:\d+:\d+|[-=][^\s}]{0,200})\})/;
/** What gives a variable of the environment its default. */
const FALLS_BACK = /\)? (?:\|\||\?\?|\?:|or)(?= ["'`])/;
/** A tag or an anchor before a value. */
const YAML_MARKS = /(?:(?<=: )(?:!!\w+ |&\w+ (?=[\w"'])))?/;
const ASSIGNMENT = new RegExp(
  String.raw`${NAME_END}(?<operator>(?:\\?["'])?\]?(?:${FALLS_BACK.source}|(?:${TYPE.source})?[ \t]{0,40}(?:${ASSIGNS.source}))[ \t]{0,40}${YAML_MARKS.source})`,
  'gi',
);

export const QUOTED_VALUE = /\\?(?<quote>["'`])(?<quoted>(?:(?!\\?\k<quote>)[^\r\n]){1,2000})(?=\\?\k<quote>)/;
export const BARE_VALUE = /(?<bare>[^\t\n\r "'`=>\\][^\t\n\r "'`\\]{0,2000})/;
const VALUE = new RegExp(`${QUOTED_VALUE.source}|${BARE_VALUE.source}`, 'y');
const ELEMENT = new RegExp(String.raw`${NAME_END}>(?<value>[^\s<>]{1,2000})(?=</)`, 'gi');
/** What may stand before a name that starts its line, as in a properties file. */
const LINE_START = /(?:^|\n) ?$/;

export const ASSIGNED = 'value assigned to a secret name';
const MAX_NAME_LENGTH = 100;

/** Finds literal values given to a secret's name, as in `DB_PASSWORD=…` or `apiKey: "…"`, but not code that computes one. */
export function findAssignments(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  let searchedTo = 0;
  for (const match of text.matchAll(ASSIGNMENT)) {
    const { name, startsLine } = nameAt(text, match);
    if (match.index < (spans.at(-1)?.end ?? 0) || !tellingOf(name)) continue;
    const given = { name, startsLine, operator: match.groups?.operator ?? '' };
    const from = match.index + match[0].length;
    VALUE.lastIndex = from;
    const direct = VALUE.exec(text);
    const { quoted, bare = '' } = direct?.groups ?? {};
    if (direct && isLiteralSecret({ ...given, value: quoted ?? bare, isQuoted: quoted !== undefined }))
      spans.push(spanAtEnd(direct, quoted ?? bare, ASSIGNED));
    if (from < searchedTo) continue;

    const { strings, end } = stringsOfExpression(text, from);
    searchedTo = end;
    for (const { start, value, isValue } of strings) {
      const isSecret = isSecretOf(name, { ...given, value, isQuoted: true }) && (isValue || looksRandom(value));
      if (isSecret) spans.push({ start, end: start + value.length, label: ASSIGNED });
    }
  }
  return [...spans, ...findElements(text)];
}

function findElements(text: string): SecretSpan[] {
  return [...text.matchAll(ELEMENT)].flatMap((match) => {
    const { value = '' } = match.groups ?? {};
    const telling = tellingOf(nameAt(text, match).name);
    const isSecret = telling === 'last' ? mayBeSecret(value) : telling && looksRandom(value);
    return isSecret ? spanAtEnd(match, value, ASSIGNED) : [];
  });
}

/** The whole name whose end `NAME_END` has matched. */
export function nameAt(text: string, { index, groups }: RegExpExecArray): { name: string; startsLine: boolean } {
  const before = text.slice(Math.max(index - MAX_NAME_LENGTH, 0), index);
  const start = before.search(NAME_START);
  return { name: before.slice(start) + groups?.end, startsLine: LINE_START.test(before.slice(0, start)) };
}
