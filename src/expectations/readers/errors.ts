import type { Claim } from '../claim.js';
import { toPattern } from '../literals.js';
import { leewayOf, type Phrase } from './phrase.js';

export function readNamedError(phrase: Phrase): Claim[] | undefined {
  const [literal] = phrase.literals;
  const pattern = literal?.kind === 'pattern' ? toPattern(literal.value) : undefined;
  if (pattern) return [{ kind: 'failure' }, { kind: 'pattern', pattern }, ...leewayOf(phrase)];
  const text = phrase.all('errorName')[0] ?? literal?.value;
  if (!text) return undefined;
  const error: Claim = { kind: 'text', where: 'within', text, stream: 'either', isError: true };
  return [{ kind: 'failure' }, error, ...leewayOf(phrase)];
}

export function readFailedImport({ literals: [literal] }: Phrase): Claim[] | undefined {
  return literal?.value ? [{ kind: 'failure' }, { kind: 'missing', names: [literal.value] }] : undefined;
}
