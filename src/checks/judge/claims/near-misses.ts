import type { TextClaim } from '../../expectations/claim.js';
import { onlyChecks } from '../../programs/kind.js';
import type { Evidence } from '../evidence.js';
import { doubt, type Objection, quote } from '../objection.js';

const MARK = /^[✓✔√✅] */;
/** The rest of a line that adds nothing to its start: a full stop, or how long it took. */
const ADDS_NOTHING = /^(?: in [\d.]+ ?m?s| \([\d.]+ ?m?s\))?[.!]?$/;
const GOES_ON_IN_WORD = /^(?:\w|[./-]\w)/;
const QUALIFIES = /^,? (?:with|but|except)\b/;
const ENDS_IN_LETTER = /[a-z]$/i;
const STRUCTURE = /^[[{].*[\]}]$/s;
const STRING_OR_SPACE = /("(?:\\.|[^"\\])*"|'[^'\n]*')|\s+/g;
const QUOTES_AND_SPACES = /['"\s]/g;
/** No line that a plan quotes is longer, and comparing it would be slow. */
const MAX_STRUCTURE_LENGTH = 10_000;

/** Authors quote the start of a line and leave out the rest. Only a build or a test run says by its status that the rest is harmless. */
export function judgeLongerLine(
  { where, text }: TextClaim,
  printed: string,
  { commands }: Evidence,
): Objection[] | undefined {
  if (where !== 'line') return undefined;
  const rests = printed
    .split('\n')
    .map((line) => line.replace(MARK, ''))
    .filter((line) => line.startsWith(text))
    .map((line) => line.slice(text.length))
    .filter((rest) => !GOES_ON_IN_WORD.test(rest));
  if (rests.length === 0) return undefined;
  const isHarmless = (rest: string) =>
    (ENDS_IN_LETTER.test(text) && ADDS_NOTHING.test(rest)) ||
    (/[a-z]/i.test(text) && onlyChecks(commands) && !QUALIFIES.test(rest));
  return rests.some(isHarmless) ? [] : doubt(`${quote(text)} is only the start of a line`);
}

/** JSON is the same however it is laid out. Other quotation marks or spacing may be the author's slip, or the fault. */
export function judgeRespelling({ where, text }: TextClaim, printed: string): Objection[] | undefined {
  if (where !== 'line' || !STRUCTURE.test(text)) return undefined;
  const candidates = [printed, ...printed.split('\n')].filter(({ length }) => length <= MAX_STRUCTURE_LENGTH);
  const isSame = (less: (value: string) => string) => candidates.some((candidate) => less(candidate) === less(text));
  if (isSame((value) => value.replace(STRING_OR_SPACE, '$1'))) return [];
  return isSame((value) => value.replace(QUOTES_AND_SPACES, ''))
    ? doubt(`the output has ${quote(text)} in another spelling`)
    : undefined;
}
