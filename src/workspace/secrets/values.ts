import { tellingOf } from './finders/names.js';

/** In code `STORAGE_KEY` is seldom a secret. In the environment and in a file of secrets it is. */
const WEAK_ENDING = /_(?:key|auth|salt|pat)s?(?:_?\d+)?$/i;

/** Values of these names, such as the project's name or a folder, are all over a project's ordinary text. */
const SETTING_NAME =
  /(?:^|[_.:-])(?:name|namespace|db|database|env|environment|mode|level|region|tz|timezone|lang|locale|dir|path|file|model|version|type|driver|registry|linker|ttl|ms|timeout|size|limit)$/i;

/** `${NAME}`, `$(command)`, `$NAME`, `{{ name }}`, `{name}`, `%s`, `%NAME%`, `<name>` and `[MASKED]`. */
const REFERENCE =
  /^(?:\$[{(]|\{\{|(?:\$[A-Z_a-z]+|\$[A-Z_][A-Z_\d]*|#?\{[\w.]*\}|%(?:\(\w+\))?[sdv]|%\w+%|<[A-Za-z_ -]+>|\[[A-Za-z_ -]+\])$)/;
const FILLER = /^(?:[*x.…_-]+|(?:your|my)[_ -].*here|your[_ -].*|change[_-]?(?:me|this|it)|replace[_-]?me|todo)$/i;
/** `env(NAME)`, a key that is cut short as in `sk-...`, the start of `<your key>`, and a pattern's `.*`. */
const STAND_IN = /^env\(\w+\)$|^[\w -]{0,12}\.\.\.$|^<[a-z]+>?\)?$|^\.\*/;
const EVERYDAY_WORD =
  /^(?:true|false|null|none|undefined|string|number|boolean|required|optional|default|example|test|testing|admin|root|user|pass|password|secret|token|postgres|mysql|redis|localhost|development|production)$/i;

/** One word, a number, an address on this machine or a relative path. */
const ORDINARY_VALUE =
  /^(?:[A-Z]?[a-z]{1,15}|[A-Z]{1,15}|\d{1,8}[a-z]{0,2}|\d{1,4}(?:[.:,]\d{1,5})+|(?:\w+:\/\/)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)[\w:/.-]*|\.\.?\/.*)$/;
const SMALL_NUMBER = /^\d{1,5}$/;

const MIN_SECRET_LENGTH = 4;
const MIN_OTHER_LENGTH = 8;

/** Whether a variable of the environment, or of a file of secrets, is named like a secret. */
export function isSecretVariable(name: string): boolean {
  const telling = tellingOf(name);
  return telling === 'weak' ? WEAK_ENDING.test(name) : telling !== undefined;
}

/** Whether a value only stands where a secret would: `${TOKEN}`, `<password>`, `changeme`, `null`. */
export function isPlaceholder(value: string): boolean {
  return REFERENCE.test(value) || FILLER.test(value) || STAND_IN.test(value) || EVERYDAY_WORD.test(value);
}

/** Whether to mask a value wherever it appears. Masking every `3000` or `development` would hide the work itself. */
export function isDistinctive(name: string, value: string): boolean {
  if (isPlaceholder(value)) return false;
  // `TOKEN_STORAGE=cookie` is a setting.
  if (isSecretVariable(name) && tellingOf(name) !== 'inside')
    return value.length >= MIN_SECRET_LENGTH && !SMALL_NUMBER.test(value);
  return value.length >= MIN_OTHER_LENGTH && !SETTING_NAME.test(name) && !ORDINARY_VALUE.test(value);
}
