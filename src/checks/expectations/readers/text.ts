import { type Claim, isInRange, type TextClaim } from '../claim.js';
import { scan } from '../grammar/scan.js';
import { toPattern } from '../literals.js';
import { namesOf, type Phrase, type Reader, streamOf } from './phrase.js';

const HTTP_STATUSES = { min: 200, max: 599 };

export function quotedText(where: TextClaim['where']): Reader {
  return (phrase) => {
    const [literal] = phrase.literals;
    if (literal?.kind !== 'text' || literal.value === '') return undefined;
    const claim: TextClaim = { kind: 'text', where, text: literal.value, stream: streamOf(phrase) };
    return [where === 'within' && !phrase.has('shows') ? { ...claim, asSubstring: true } : claim];
  };
}

/** `lists a.js, b.js and c.js`. */
export function readNamesInOutput(phrase: Phrase): Claim[] | undefined {
  if (!phrase.has('codeName')) return undefined;
  return namesOf(phrase).map((text) => ({
    kind: 'text',
    where: 'within',
    text,
    stream: streamOf(phrase),
    loose: true,
  }));
}

export function readUnquoted({ all }: Phrase): Claim[] | undefined {
  const [text = ''] = [...all('word'), ...all('signed')];
  return scan(text).is('describesOutput') ? undefined : [{ kind: 'text', where: 'line', text, stream: 'either' }];
}

/** In backticks, `/usr/lib/` is a path unless the verb is "matches". */
export function readPattern({ has, literals: [literal] }: Phrase): Claim[] | undefined {
  const isMeant = literal?.kind === 'pattern' || has('fits');
  const pattern = literal && isMeant && !has('stream') ? toPattern(literal.value) : undefined;
  return pattern && [{ kind: 'pattern', pattern, ...(has('doesNot') && { absent: true }) }];
}

/** As `curl` prints it with `-w '%{http_code}'`, or in the only head of a response. */
export function readHttpStatus({ numbers: [status = 0] }: Phrase): Claim[] | undefined {
  if (!isInRange(status, HTTP_STATUSES)) return undefined;
  const alone: Claim = { kind: 'text', where: 'all', text: String(status), stream: 'stdout' };
  const inHead: Claim[] = [
    { kind: 'pattern', pattern: new RegExp(`^HTTP/\\S+ ${status}\\b`, 'm') },
    { kind: 'pattern', pattern: new RegExp(`^HTTP/\\S+ (?!${status})`, 'm'), absent: true },
  ];
  return [{ kind: 'any', options: [[alone], inHead], text: `HTTP ${status}` }];
}

export function readNoOutput(phrase: Phrase): Claim[] {
  return [{ kind: 'no-output', stream: streamOf(phrase) }];
}
