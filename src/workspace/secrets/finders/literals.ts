import { isPlaceholder } from '../values.js';
import { SECRET_WORD, tellingOf, wordsOf } from './names.js';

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
/** A string that is built from a short prefix and a variable. */
const INTERPOLATION = /^[\w .-]{0,10}\$?\{\w+[.(}]/;
const CONSTANT = /^[A-Z]+(?:_[A-Z\d]+)+$/;
const WORD_BREAK = /[-_./:,;=]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const HEX = /^(?=.*\d)(?=.*[a-f])[\da-f]+$/i;
const URL_OR_PATH = /^(?:\w+:\/|\.{1,2}\/|~\/)/;
const DIGIT = /\d/;
const LETTER = /[A-Za-z]/;
const NO_LETTER_OR_DIGIT = /[^A-Za-z\d]/;
const ONE_ASCII_WORD = /^[!-~]+$/;
const TOKEN = /token/i;

const MIN_LENGTH = 6;
/** Without a digit, a shorter string is more likely a word of the program than a password. */
const MIN_WORDS_LENGTH = 12;
/** Random text changes between capitals, small letters and digits more often than words do. */
const MAX_RANDOM_RUN = 3;

/** A value as it is given to a secret's name. */
export interface Given {
  name: string;
  /** What stands between the name and the value. */
  operator: string;
  value: string;
  isQuoted: boolean;
  /** Whether the name starts its line, as in a properties file. */
  startsLine?: boolean;
}

/** Whether a value is the secret itself: not code that computes it, a label, or something that stands for it. */
export function isLiteralSecret({ name, operator, value, isQuoted, startsLine = false }: Given): boolean {
  const telling = tellingOf(name);
  if (!telling || !mayBeSecret(value)) return false;
  if (telling === 'weak') return looksRandom(value) && (isQuoted || !isCode(operator, value));
  // In `object.password`, only the last part has a say.
  const word = name.split('.').findLast((part) => SECRET_WORD.test(part)) ?? name;
  const isLiteral = isQuoted ? isQuotedSecret(word, operator, value) : isBareSecret(word, operator, value, startsLine);
  return isLiteral && (telling === 'last' || looksRandom(value) || mayBePassword(name, value));
}

/** The same for a name that is written apart from its value, where a constant beside it is another name. */
export function isSecretOf(name: string, given: Omit<Given, 'name'>): boolean {
  return isLiteralSecret({ ...given, name }) && !CONSTANT.test(given.value);
}

/** Whether a value has a long stretch that spells no words, as a generated key has. */
export function looksRandom(value: string): boolean {
  if (!ONE_ASCII_WORD.test(value) || URL_OR_PATH.test(value)) return false;
  return (
    UUID.test(value) || value.split(WORD_BREAK).some((part) => part.length >= MIN_WORDS_LENGTH && spellsNoWords(part))
  );
}

function spellsNoWords(text: string): boolean {
  const words = wordsOf(text);
  const hasScatteredDigits = text.length >= 16 && words.filter((word) => DIGIT.test(word)).length >= 2;
  return HEX.test(text) || hasScatteredDigits || text.length / words.length < MAX_RANDOM_RUN;
}

/** `DB_PASSWORD_REPORTS` holds a password. `PASSWORD_TOO_SHORT` holds a sentence, or a code that repeats its name. */
function mayBePassword(name: string, value: string): boolean {
  const repeatsName = wordsOf(value).some((word) => word.length > 2 && wordsOf(name).includes(word));
  const isOneValue = ONE_ASCII_WORD.test(value) && LETTER.test(value) && !value.includes('/');
  return isOneValue && !repeatsName && (DIGIT.test(value) || isUpperCase(name)) && !TOKEN.test(name);
}

function isCode(operator: string, value: string): boolean {
  return EXPRESSION.test(value) || (WORD_IN_CODE.test(value) && !(operator === '=' && DIGIT.test(value)));
}

export function mayBeSecret(value: string): boolean {
  return value.length >= MIN_LENGTH && !isPlaceholder(value) && !VERSION.test(value);
}

/** Letters and digits together, at some length, as a generator makes them. */
export function looksGenerated(value: string): boolean {
  return value.length >= 8 && DIGIT.test(value) && LETTER.test(value) && !EXPRESSION.test(value) && mayBeSecret(value);
}

function isQuotedSecret(word: string, operator: string, value: string): boolean {
  if (INTERPOLATION.test(value)) return false;
  if (isUpperCase(word) && (operator === '=' || (DIGIT.test(value) && !TOKEN.test(word)))) return true;
  if (!ONE_ASCII_WORD.test(value)) return value.split(NO_LETTER_OR_DIGIT).some(looksGenerated) && !TOKEN.test(word);
  if (LABEL.test(value)) return false;
  if (DIGIT.test(value)) return true;
  // To a parser, a token is any word.
  return !TOKEN.test(word) && (isUpperCase(word) || value.length >= MIN_WORDS_LENGTH);
}

function isBareSecret(word: string, operator: string, value: string, startsLine: boolean): boolean {
  // Only shells, URLs and connection strings write `name=value` without spaces.
  const isSetting = operator === '=';
  if (isCode(operator, value)) return false;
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
