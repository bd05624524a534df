import { type Claim, namesError } from './claim.js';
import { scan } from './grammar/scan.js';
import { isCodeName } from './grammar/slots.js';
import { type Literal, literalAt, PLACEHOLDER, unmask } from './literals.js';
import { readPhrase } from './phrases.js';
import { errorClaim, quotedCause, startsAsError, stemsOf } from './readers/errors.js';

const NAME = new RegExp(`${PLACEHOLDER}|[A-Za-z_][\\w./-]*\\w`, 'g');
const HTTP_ERROR = /^(?<status>[45]\d\d)(?:s|(?: [A-Z][a-z]+)*)$/;
const HTTP_ERRORS = /^[45]\d\d(?:\/[45]\d\d)+$/;
const MIN_WORD_LENGTH = 3;

/** Reads why a command fails. Each cause must be confirmed by an error in the output. */
export function readCauses(text: string, literals: Literal[], before: Claim[]): Claim[] | undefined {
  const [lead] = scan(text).cuts('opensCause');
  const cause = (lead?.before.trim() === '' ? lead.after : text).trim();
  const read = (part: string) => readCause(part.trim(), literals, before);
  const whole = readEither(cause, read, literals) ?? read(cause);
  if (whole || !cause.includes(', ')) return whole;
  const causes = cause.split(', ').map(read);
  return causes.every((claims) => claims !== undefined) ? causes.flat() : undefined;
}

/** "`ImportError` or `NameError`". In "`a` / `b` is not defined" the choice is between names instead. */
function readEither(
  text: string,
  read: (part: string) => Claim[] | undefined,
  literals: Literal[],
): Claim[] | undefined {
  const { cuts } = scan(text);
  const cut = cuts('betweenAlternatives').find(({ before, after }) => before.endsWith(' ') && after.startsWith(' '));
  if (!cut || scan(cut.words + cut.after).opensWith('opensLeeway')) return undefined;
  const name = literalAt(cut.before.trim(), literals)?.value;
  if (name && !name.includes(' ') && !startsAsError(name) && !HTTP_ERROR.test(name)) return undefined;
  const first = read(cut.before);
  const others = readEither(cut.after, read, literals) ?? read(cut.after);
  const options = [first, others].flatMap((claims) => (claims?.length ? [claims] : []));
  // An alternative that cannot be read only widens what is allowed.
  return first?.length ? [{ kind: 'any', options, text: unmask(text, literals).trim() }] : undefined;
}

function readCause(cause: string, literals: Literal[], before: Claim[]): Claim[] | undefined {
  const literal = literalAt(cause, literals);
  if (literal)
    return literal.kind === 'text' && startsAsMessage(literal.value) ? [quotedCause(literal.value)] : undefined;
  const status = HTTP_ERROR.exec(scan(cause).cuts('opensSource')[0]?.before.trim() ?? cause)?.groups?.status;
  if (status) return [{ ...errorClaim(status), loose: true }];
  if (HTTP_ERRORS.test(cause))
    return [{ kind: 'any', options: cause.split('/').map((one) => [errorClaim(one)]), text: cause }];
  const error = readPhrase(scan(cause), literals)?.filter(({ kind }) => kind !== 'failure');
  if (error?.some(namesError)) return error;
  return readMissing(cause, literals, before);
}

/** Any other literal, such as `exit 2` or `3 failed`, is read as a bare value. */
function startsAsMessage(text: string): boolean {
  return text !== '' && (startsAsError(text) || readPhrase(scan(text), []) === undefined);
}

function readMissing(cause: string, literals: Literal[], before: Claim[]): Claim[] | undefined {
  const [missing] = scan(cause).fill('missingThing');
  const subjects = ['anything', 'name'].flatMap((slot) => missing?.all(slot) ?? []);
  if (!missing || subjects.some((subject) => scan(subject).mentions('secondStatement'))) return undefined;
  // In "`Cart` has no `total`", any error may name `Cart`.
  const code = subjects.map((subject) => codeNamesOf(subject, literals)).findLast((names) => names.length > 0);
  if (code) return code.includes('') ? undefined : [{ kind: 'missing', names: code }];
  // In "404 (the route is missing)" the error is the evidence, and the words only explain it.
  if (before.some((claim) => claim.kind === 'text' && claim.isError)) return [];
  const words: string[] = subjects.join(' ').replaceAll('/', ' ').match(NAME) ?? [];
  const names = words.filter((word) => word.length >= MIN_WORD_LENGTH && !scan(word).is('commonWord'));
  if (names.length > 0 && names.every((name) => scan(name).is('module')))
    return [{ kind: 'error-sort', sort: 'import' }];
  return names.length > 0 ? [{ kind: 'missing', names, inProse: true }] : undefined;
}

function codeNamesOf(subject: string, literals: Literal[]): string[] {
  const words: string[] = subject.match(NAME) ?? [];
  return words.flatMap((word) => literalAt(word, literals)?.value ?? (isCodeName(word) ? word : [])).flatMap(stemsOf);
}
