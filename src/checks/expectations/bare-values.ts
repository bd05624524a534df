import { type Claim, claimsFailure, claimsSuccess, type TextClaim } from './claim.js';
import { scan } from './grammar/scan.js';
import { type Literal, literalAt, toPattern } from './literals.js';
import { readPhrase } from './phrases.js';
import { errorClaim, quotedCause, startsAsError } from './readers/errors.js';

const NUMBER = /^[v-]?\d+(?:\.\d+)*$/;
const WHOLE_NUMBER = /^\d+$/;
/** In code, `exit=1` and `exit code: 1` are more likely what an `echo` prints. */
const STATUS_IN_CODE = /^(?:exit \d+|FAIL)$/;
const BETWEEN_COUNTS = /[,;] /;

/** A literal or a number with no verb takes its meaning from what stands before it. */
export function readBareValue(words: string, literals: Literal[], previous: Claim | undefined): Claim[] | undefined {
  const literal = literalAt(words, literals);
  if (!literal) return NUMBER.test(words) ? readNumber(words, previous) : undefined;
  if (literal.kind === 'text') return literal.value === '' ? undefined : readQuotation(literal.value, previous);
  const pattern = previous?.kind === 'text' ? undefined : toPattern(literal.value);
  return pattern && [{ kind: 'pattern', pattern }];
}

function readNumber(text: string, previous: Claim | undefined): Claim[] | undefined {
  if (!previous) return [{ kind: 'text', where: 'line', text, stream: 'either', bare: true }];
  // `PASS (6)`.
  const countsTests = WHOLE_NUMBER.test(text) && (previous.kind === 'success' || previous.kind === 'tests-pass');
  const range = { min: Number(text), max: Number(text) };
  return countsTests ? [{ kind: 'test-count', tally: 'total', range, loose: true }] : undefined;
}

function readQuotation(text: string, previous: Claim | undefined): Claim[] | undefined {
  if (previous?.kind === 'text')
    return ['line', 'within', 'nowhere'].includes(previous.where) ? [{ ...previous, text }] : undefined;
  const meant = readAsWords(text);
  const are = (kind: Claim['kind']) => meant?.every((claim) => claim.kind === kind);
  if (STATUS_IN_CODE.test(text) || are('test-count')) return meant;
  // A compiler with nothing to say does not print `0 errors`.
  if (are('no-diagnostics')) return meant?.map((claim) => ({ ...claim, orLine: text }));

  const within: TextClaim = { kind: 'text', where: 'within', text, stream: 'either' };
  if (!previous) {
    if (startsAsError(text)) return [{ kind: 'failure' }, errorClaim(text)];
    // `Build succeeded` may be the author's memory of `BUILD SUCCESSFUL`.
    const isParaphrase = text.includes(' ') && meant?.some(claimsSuccess);
    return [{ ...within, where: 'line', bare: true, ...(isParaphrase && { loose: true }) }];
  }
  if (claimsFailure(previous)) return [quotedCause(text)];
  // The names of the tests that were counted, which not every runner prints.
  if (previous.kind === 'test-count' || (previous.kind === 'tests-pass' && previous.topic.length > 0))
    return [{ kind: 'tests-pass', topic: [text] }];
  const showsIt = claimsSuccess(previous) || (previous.kind === 'matches' && previous.range.min > 0);
  return showsIt ? [{ ...within, loose: true }] : undefined;
}

function readAsWords(text: string): Claim[] | undefined {
  const readings = text.split(BETWEEN_COUNTS).map((clause) => readPhrase(scan(clause), []));
  return readings.every((claims) => claims !== undefined) ? readings.flat() : undefined;
}
