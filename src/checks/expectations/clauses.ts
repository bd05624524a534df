import type { Signal } from '../../text/languages/entries/results.js';
import { readBareValue } from './bare-values.js';
import { readCauses } from './causes.js';
import { type Claim, claimsFailure, claimsSuccess, isReadable } from './claim.js';
import { type Cut, type Scan, scan } from './grammar/scan.js';
import { type Literal, literalAt, PLACEHOLDER, unmask } from './literals.js';
import { readPhrase } from './phrases.js';

const DECORATED_WORD = new RegExp(`^${PLACEHOLDER}(?= [a-z])|(?<= )${PLACEHOLDER}$`, 'g');
/** In "`4` failures" and "all tests `PASSED`" the backticks only decorate. */
const DECORATED = /^(?:\d+|PASS(?:ED)?|FAIL(?:ED)?)$/;
const NEEDS_NO_SPACES = /^[\u3040-\u9FFF]/;

/** Reads words that hold no comma. `afterFailure`: the sentence has said that the command fails, so they may say why. */
export function readClause(clause: string, literals: Literal[], before: Claim[], afterFailure: boolean): Claim[] {
  const whole = scan(clause);
  if (clause === '' || whole.is('saysNothing')) return [];
  const words = whole.withoutFillers();
  const claims =
    (afterFailure ? readCauses(clause, literals, before) : undefined) ??
    readBareValue(
      words.text,
      literals,
      before.findLast(({ kind }) => kind !== 'remark'),
    ) ??
    readPhrase(words, literals) ??
    readUndecorated(clause, literals);
  if (claims) return claims;

  // These words join two phrases but are also found inside some, so they split only a clause that is not one phrase.
  const joint =
    findCause(whole, literals) ??
    findJoint(whole, 'and') ??
    findJoint(whole, 'with') ??
    findJoint(whole, 'opensClause');
  if (!joint)
    return readAlternative(whole, literals, before) ?? readTimed(whole, literals) ?? [unread(clause, literals)];
  const left = readClause(joint.before.trim(), literals, before, afterFailure);
  if (!isReadable(left)) return [...left.filter(({ kind }) => kind !== 'unread'), unread(clause, literals)];
  const right = scan(joint.words).is('opensClause') ? joint.words + joint.after : joint.after;
  return [
    ...left,
    ...readClause(right.trim(), literals, [...before, ...left], afterFailure || left.some(claimsFailure)),
  ];
}

/** "PASS or only old failures" holds when the first does. In "no errors or crashes" the "or" is inside the denial. */
function readAlternative(clause: Scan, literals: Literal[], before: Claim[]): Claim[] | undefined {
  const joint = before.length === 0 ? findJoint(clause, 'or') : undefined;
  if (!joint || scan(joint.before).mentions('hintsAtAbsence') || scan(joint.before).mentions('negates'))
    return undefined;
  const first = readClause(joint.before.trim(), literals, before, false);
  if (first.length === 0 || !isReadable(first) || scan(joint.after).mentions('addsStatement')) return undefined;
  // "Passes or fails" expects nothing.
  if (readPhrase(scan(joint.after), literals)?.some(claimsFailure) && !first.some(claimsFailure)) return undefined;
  return [...first, { kind: 'allowance', text: unmask(joint.words + joint.after, literals) }];
}

/** "Passes after the rename". Of a command that is no check, the words may ask for more, so they stay as a remark. */
function readTimed(clause: Scan, literals: Literal[]): Claim[] | undefined {
  const [time] = clause.cuts('opensTime');
  const result = time && readPhrase(scan(time.before).withoutFillers(), literals);
  return time && result?.every(claimsSuccess) ? [...result, { kind: 'remark', text: time.words }] : undefined;
}

export function unread(clause: string, literals: Literal[]): Claim {
  const text = unmask(clause, literals);
  const line = afterPrints(clause) ?? clause;
  const orLine = literalAt(line, literals)?.value ?? (line === clause ? undefined : unmask(line, literals));
  return orLine ? { kind: 'unread', text, orLine } : { kind: 'unread', text };
}

/** What follows "prints" or "returns". */
export function afterPrints(text: string): string | undefined {
  return scan(text).fill('mayQuoteLine')[0]?.all('anything')[0];
}

function readUndecorated(clause: string, literals: Literal[]): Claim[] | undefined {
  const plain = clause.replace(
    DECORATED_WORD,
    (mark) => DECORATED.exec(literalAt(mark, literals)?.value ?? '')?.[0] ?? mark,
  );
  return plain === clause ? undefined : readPhrase(scan(plain).withoutFillers(), literals);
}

/** In "fails because `a` and `b` do not exist", the "and" is inside the cause. */
function findCause(clause: Scan, literals: Literal[]): Cut | undefined {
  const joint = findJoint(clause, 'because') ?? findJoint(clause, 'with');
  return joint && readPhrase(scan(joint.before).withoutFillers(), literals)?.some(claimsFailure) ? joint : undefined;
}

function findJoint({ cuts }: Scan, list: Signal): Cut | undefined {
  return cuts(list).find(({ before, words, after }) => {
    if (before === '' || after === '') return false;
    return NEEDS_NO_SPACES.test(words) || ((words === ':' || before.endsWith(' ')) && after.startsWith(' '));
  });
}
