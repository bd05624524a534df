import type { ClaimOf, TextClaim } from '../../expectations/claim.js';
import { isErrorOfSort, saysMissing } from '../errors/error-words.js';
import { errorLinesOf, isErrorName, withoutAwaitedErrors } from '../errors/reported-errors.js';
import { type Evidence, textOf } from '../evidence.js';
import { doubt, type Objection, quote } from '../objection.js';

const QUOTES = /\\?['"`‘’“”]/g;
const SPACES = /\s+/g;
/** `cart` is not `cart.total`, `carts` or `my_cart`. */
const GOES_ON = /^[./-]?\w/;
const ENDS_IN_WORD = /\w$/;
const NAME_AND_MESSAGE = /^(?<name>[\w.]+(?:Error|Exception)|error(?:\[\w+\]| \w+)): (?<message>.+)$/;
const ANY_ERROR_NAME = /\w(?:Error|Exception)\b/;
/** Which of these a missing function raises depends on how the test refers to it. */
const FOR_WANT_OF_CODE = [
  'ImportError',
  'ModuleNotFoundError',
  'AttributeError',
  'NameError',
  'ReferenceError',
  'TypeError',
];
const SUBCLASSES = new Map([['ImportError', 'ModuleNotFoundError']]);

/** The output lacks the very text of an error. `undefined` when that settles it: it failed in another way. */
export function judgeRewordedError({ text }: TextClaim, evidence: Evidence): Objection[] | undefined {
  const lines = errorLinesOf(textOf(evidence, 'either').normalize(), evidence).map(withoutAwaitedErrors);
  const { name, message } = NAME_AND_MESSAGE.exec(text)?.groups ?? {};
  const pieces = name && message ? [name, message] : [text];
  const shows = (line: string, piece: string) => holds(line, piece) || holds(line, SUBCLASSES.get(piece) ?? piece);
  if (lines.some((line) => pieces.every((piece) => shows(line, piece)))) return [];
  if (lines.length === 0) return undefined;

  if (text.includes(' ')) return doubt(`it failed, but the error does not say ${quote(text)}`);
  if (!isErrorName(text)) return undefined;
  const isOfKin = FOR_WANT_OF_CODE.includes(text) && lines.some(saysMissing);
  const namesAnother = lines.some((line) => ANY_ERROR_NAME.test(line));
  return isOfKin || !namesAnother ? doubt(`it failed, but does not name ${quote(text)}`) : undefined;
}

export function judgeErrorSort({ sort }: ClaimOf<'error-sort'>, evidence: Evidence): Objection[] {
  const lines = errorLinesOf(textOf(evidence, 'either'), evidence).map(withoutAwaitedErrors);
  return lines.some((line) => isErrorOfSort(line, sort)) ? [] : doubt(`it failed, but shows no ${sort} error`);
}

/** Tools differ in their quotation marks and capitals, and authors do not keep to either. */
function holds(line: string, text: string): boolean {
  const [printed, wanted] = [plain(line), plain(text)];
  for (let at = printed.indexOf(wanted); at >= 0 && wanted !== ''; at = printed.indexOf(wanted, at + 1)) {
    if (!ENDS_IN_WORD.test(printed.slice(0, at).slice(-1)) && !GOES_ON.test(printed.slice(at + wanted.length)))
      return true;
  }
  return false;
}

function plain(text: string): string {
  return text.replace(QUOTES, '').replace(SPACES, ' ').toLowerCase();
}
