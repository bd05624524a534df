import type { Claim, ErrorSort, TextClaim } from '../claim.js';
import { toPattern } from '../literals.js';
import { leewayOf, namesOf, type Phrase, type Reader } from './phrase.js';

/** Code names a thing by its last part and without an extension: `src/cart.ts` is imported as `./cart`. */
const EXTENSION = /\.(?:[cm]?[jt]sx?|py|rb|rs|go|java|kt|cs|php|json|vue|svelte)$|\(\)$/;
const MEMBER = /\w(?:\.|::)(?<member>\w{5,})$/;
const ERROR_MESSAGE = /^(?:[\w.]+(?:Error|Exception)(?::|$)|error(?:\[E\d+\]| [A-Z]+\d{4}))/;

export function errorClaim(text: string): TextClaim {
  return { kind: 'text', where: 'within', text, stream: 'either', isError: true };
}

/** As `KeyError: id` and `error[E0432]: unresolved import` do. */
export function startsAsError(text: string): boolean {
  return ERROR_MESSAGE.test(text);
}

/** A quotation after "fails" may also be the title of the test, or the start of a longer statement. */
export function quotedCause(text: string): Claim {
  return startsAsError(text)
    ? errorClaim(text)
    : { kind: 'text', where: 'within', text, stream: 'either', bare: true, loose: true };
}

/** An error about `Cart.total` may name only `total`. */
export function stemsOf(name: string): string[] {
  const stem = name.slice(name.lastIndexOf('/') + 1).replace(EXTENSION, '');
  const member = MEMBER.exec(stem)?.groups?.member;
  return member ? [stem, member] : [stem];
}

export function readNamedError(phrase: Phrase): Claim[] | undefined {
  const { literals, all } = phrase;
  const patterns = literals.map(({ kind, value }) => (kind === 'pattern' ? toPattern(value) : undefined));
  const [pattern] = patterns;
  if (pattern && literals.length === 1) return [{ kind: 'failure' }, { kind: 'pattern', pattern }, ...leewayOf(phrase)];
  const errors = [...all('errorName'), ...literals.map(({ value }) => value)];
  if (errors.includes('') || patterns.some(Boolean)) return undefined;
  const claims = errors.map(errorClaim);
  const either: Claim = { kind: 'any', options: claims.map((claim) => [claim]), text: errors.join(' / ') };
  return [{ kind: 'failure' }, ...(phrase.has('betweenAlternatives') ? [either] : claims), ...leewayOf(phrase)];
}

export function readFailedImport(phrase: Phrase): Claim[] | undefined {
  const [name] = [...namesOf(phrase), ...phrase.all('topic')];
  if (!name) return undefined;
  return [{ kind: 'failure' }, ...phrase.all('errorName').map(errorClaim), { kind: 'missing', names: stemsOf(name) }];
}

/** "Fails to compile", perhaps with the message. */
export function errorOfSort(sort: ErrorSort): Reader {
  return ({ all, literals }) => {
    const errors = [...all('errorName'), ...literals.map(({ value }) => value)].filter(Boolean);
    return [{ kind: 'failure' }, { kind: 'error-sort', sort }, ...errors.map(errorClaim)];
  };
}

/** Without any error there is none that is new, or in some file. With one, only a reader can tell. */
export function noneOfSome(level: 'error' | 'warning'): Reader {
  return ({ text }) => [
    { kind: 'no-diagnostics', level, loose: true },
    { kind: 'remark', text },
  ];
}
