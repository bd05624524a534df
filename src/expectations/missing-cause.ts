import type { Claim } from './claim.js';
import { type Literal, literalAt, PLACEHOLDER } from './literals.js';

const IS_ABSENT = [
  "(?:do(?:es)? not|doesn't|don't) exist",
  '(?:is|are) (?:still )?(?:missing|undefined|absent)',
  "(?:(?:is|are) not|isn't|aren't|not) (?:yet )?(?:implemented|defined|created|exported|written|found)",
].join('|');
const LACKS = "(?:do(?:es)? not|doesn't|don't) (?:implement|accept|export|define|have)|is not part of";

/** The ways to say that something does not exist yet. Every group holds names of it. */
const CAUSES = [
  new RegExp(`^(.+?) (?:${IS_ABSENT})(?: yet)?$`, 'i'),
  /^no (.+) exists?(?: yet)?$/i,
  new RegExp(`^(.+?) (?:${LACKS}) (.+?)(?: yet)?$`, 'i'),
];
/** A subject with one of these in it is more than a list of things. */
const SECOND_STATEMENT = /\b(?:is|are|do|does|not|has|have|but|while|so|which|that|\w+n't)\b/i;
const NAME = new RegExp(`${PLACEHOLDER}|[A-Za-z][\\w-]{2,}`, 'g');
const COMMON_WORDS = new Set(['the', 'and', 'those', 'these', 'this', 'new', 'file', 'files', 'yet']);
/** Code names a thing by its last part and without an extension: `src/cart.ts` is imported as `./cart`. */
const EXTENSION = /\.\w{1,4}$|\(\)$/;

/** Reads the causes in "fails because the parser does not exist yet", each of which an error message must confirm. */
export function readMissingCauses(text: string, literals: Literal[]): Claim[] | undefined {
  const whole = readCause(text, literals);
  const causes = whole ? [whole] : text.split(', ').map((part) => readCause(part, literals));
  return causes.every((cause) => cause !== undefined) ? causes : undefined;
}

function readCause(cause: string, literals: Literal[]): Claim | undefined {
  const subject = CAUSES.map((pattern) => pattern.exec(cause)?.slice(1).join(' ')).find(Boolean);
  if (!subject || SECOND_STATEMENT.test(subject)) return undefined;
  const words = subject.match(NAME) ?? [];
  const quoted = words.flatMap((word) => literalAt(word, literals)?.value ?? []);
  const names = quoted.length > 0 ? quoted.map(stemOf) : words.filter((word) => !COMMON_WORDS.has(word.toLowerCase()));
  return names.length > 0 && !names.includes('') ? { kind: 'missing', names } : undefined;
}

function stemOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1).replace(EXTENSION, '');
}
