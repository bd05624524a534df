import { isPlaceholder, isSecretVariable, SECRET_WORD, secretWordOf } from './values.js';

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
const INTERPOLATION = /^[\w .-]{0,10}\$\{\w+[.(}]/;
const CONSTANT = /^[A-Z]+(?:_[A-Z\d]+)+$/;
const MIXED_CASE_OR_HEX = /^(?=.*[a-z]).*[A-Z]|^[\da-f]+$/;
const DIGIT = /\d/;
const LETTER = /[A-Za-z]/;
const ONE_ASCII_WORD = /^[!-~]+$/;
const TOKEN = /token/i;

const MIN_LENGTH = 6;
/** Without a digit, a shorter string is more likely a word of the program than a password. */
const MIN_WORDS_LENGTH = 12;

/** A value as it is given to a secret's name. */
export interface Given {
  /** The word in the name that marks it as a secret's, as it is written. */
  word: string;
  /** What stands between the name and the value. */
  operator: string;
  value: string;
  isQuoted: boolean;
  /** Whether the name starts its line, as in a properties file. */
  startsLine?: boolean;
}

/** Whether a value is the secret itself: not code that computes it, a label, or something that stands for it. */
export function isLiteralSecret({ word, operator, value, isQuoted, startsLine = false }: Given): boolean {
  if (!mayBeSecret(value)) return false;
  return isQuoted ? isQuotedSecret(word, operator, value) : isBareSecret(word, operator, value, startsLine);
}

/**
 * The same for a name that is written apart from its value, as in `define('DB_PASSWORD', '…')`. Such a name is often a
 * variable's, where `STRIPE_KEY` or `AUTH_SALT` holds a secret too, if the value looks like one.
 */
export function isSecretOf(name: string, given: Omit<Given, 'word'>): boolean {
  const word = secretWordOf(name);
  if (word !== undefined) return isLiteralSecret({ ...given, word }) && !CONSTANT.test(given.value);
  const isRandom =
    given.value.length >= MIN_WORDS_LENGTH && MIXED_CASE_OR_HEX.test(given.value) && DIGIT.test(given.value);
  return isUpperCase(name) && isSecretVariable(name) && isRandom && mayBeSecret(given.value);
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
