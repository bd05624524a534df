import { type Finding, findingAtEnd } from '../findings.js';
import { isPlaceholder, SECRET_WORD } from '../values.js';

const OPERATOR = /(?:\\?["'])?\]?(?:: ?(?:str|string) )?[ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40}/;
const QUOTED_VALUE = /\\?(?<quote>["'`])(?<quoted>(?:(?!\\?\k<quote>)[^\r\n]){1,2000})(?=\\?\k<quote>)/;
const BARE_VALUE = /(?<bare>[^\t\n\r "'`=>\\][^\t\n\r "'`\\]{0,2000})/;
const ASSIGNMENT = new RegExp(
  `(?<word>${SECRET_WORD.source})(?<operator>${OPERATOR.source})(?:${QUOTED_VALUE.source}|${BARE_VALUE.source})`,
  'gi',
);

const ELEMENT = new RegExp(`(?:${SECRET_WORD.source})>(?<value>[^\\s<>]{1,2000})(?=</)`, 'gi');
/** The rest of a name that starts its line, as in a properties file. In a patch, a line starts with a space. */
const STARTS_LINE = /(?:^|\n) ?[\w.-]*$/;
const PASSPHRASE = /^[a-z]+(?:-[a-z]+)+$/i;

/** A call, an index, a member or a constant. */
const EXPRESSION =
  /^[!&*@]?[A-Za-z_$][\w$.?!:]*[([{<]|^[([{]|^[A-Za-z_$?!]+(?:\.|::|->)[A-Za-z_]|^[A-Z]+(?:_[A-Z\d]+)+\W*$/;
/** A word that is an argument, an item or the end of a statement. */
const WORD_IN_CODE = /^[\w$.!]+[,;)\]}]/;
/** `Uint8Array`, `base64Secret`, `token2`. */
const NAME_WITH_NUMBER =
  /^(?:[A-Z][a-z]+\d{1,2}[A-Z][A-Za-z]*|[a-z]+\d{1,3}[A-Z][A-Za-z]*|(?:password|secret|token)\d)$/;
/** The name of a field, header or route, and not its content: `x-api-key`, `/reset-password`, `accessToken`. */
const LABEL = new RegExp(`^(?=.*(?:${SECRET_WORD.source}))[A-Za-z_.:/#-]+$`, 'i');
/** What follows a package such as `jsonwebtoken` in a manifest. */
const VERSION = /^(?:workspace:|npm:|[~^<>=v]{0,2}\d{1,4}\.[\dx*]{1,3}(?:\.|$))/;
const DIGIT = /\d/;
const ONE_ASCII_WORD = /^[!-~]+$/;
const TOKEN = /token/i;

const ASSIGNED = 'value assigned to a secret name';
const MAX_NAME_LENGTH = 100;
const MIN_LENGTH = 6;
/** Without a digit, a shorter string is more likely a word of the program than a password. */
const MIN_WORDS_LENGTH = 12;

/** Finds literal values given to a secret's name, as in `DB_PASSWORD=…` or `apiKey: "…"`, but not code that computes one. */
export function findAssignments(text: string): Finding[] {
  const findings: Finding[] = [];
  for (const match of text.matchAll(ASSIGNMENT)) {
    const { word = '', operator = '', quoted, bare = '' } = match.groups ?? {};
    const value = quoted ?? bare;
    if (value.length < MIN_LENGTH || isPlaceholder(value) || VERSION.test(value)) continue;
    const before = text.slice(Math.max(match.index - MAX_NAME_LENGTH, 0), match.index);
    const isLiteral =
      quoted === undefined
        ? isBareSecret(word, operator, value, STARTS_LINE.test(before))
        : isQuotedSecret(word, operator, value);
    if (isLiteral) findings.push(findingAtEnd(match, value, ASSIGNED));
  }
  for (const match of text.matchAll(ELEMENT)) {
    const { value = '' } = match.groups ?? {};
    if (value.length >= MIN_LENGTH && !isPlaceholder(value)) findings.push(findingAtEnd(match, value, ASSIGNED));
  }
  return findings;
}

function isQuotedSecret(word: string, operator: string, value: string): boolean {
  if (isUpperCase(word) && (operator === '=' || (DIGIT.test(value) && !TOKEN.test(word)))) return true;
  if (!ONE_ASCII_WORD.test(value) || LABEL.test(value)) return false;
  if (DIGIT.test(value)) return true;
  // To a parser, a token is any word.
  return !TOKEN.test(word) && (isUpperCase(word) || value.length >= MIN_WORDS_LENGTH);
}

function isBareSecret(word: string, operator: string, value: string, startsLine: boolean): boolean {
  // Only shells, URLs and connection strings write `name=value` without spaces.
  const isSetting = operator === '=';
  if (EXPRESSION.test(value) || (WORD_IN_CODE.test(value) && !(isSetting && DIGIT.test(value)))) return false;
  if (isSetting && isUpperCase(word)) return true;
  if (NAME_WITH_NUMBER.test(value)) return false;
  if (DIGIT.test(value)) return true;
  if (LABEL.test(value)) return false;
  if (isUpperCase(word)) return operator === ': ';
  return !TOKEN.test(word) && (isSetting ? startsLine : operator === ': ' && PASSPHRASE.test(value));
}

/** An upper-case name is a variable of the environment, whose value needs no quotes to be a literal. */
function isUpperCase(word: string): boolean {
  return word === word.toUpperCase();
}
