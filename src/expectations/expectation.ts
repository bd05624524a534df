import type { Signal } from '../languages/results/index.js';
import { type Claim, claimsFailure, claimsSuccess } from './claim.js';
import { type Cut, type Scan, scan } from './grammar/scan.js';
import { type Literal, literalAt, maskLiterals, PLACEHOLDER, toPattern, unmask } from './literals.js';
import { readMissingCauses } from './missing-cause.js';
import { readPhrase } from './phrases.js';
import { isGloss, withoutWhenDone } from './remarks.js';

/** All that an expected result says. It is never empty. */
export type Expectation = Claim[];

/** Longer text is an essay, left to a reader. The limit also bounds the work of every pattern here. */
const MAX_LENGTH = 1000;

const DECORATION = /\*\*|[\u2705\u2713\u2714\u274C\u2717]|\uFE0F/g;
const SPACES = /[^\S\n]+/g;
const SENTENCE_END = /\.(?: |$)|[。\n]/;
const CLAUSE_END = /[;、—–]|,(?!\d{3})| --? |(?<![\w.])\(|\)(?![\w.])/;
const BRACKETS = /(?<![\w.])\((?<aside>[^()]*)\)/g;
const LEADING_LITERAL = new RegExp(`^${PLACEHOLDER}(?= [a-z])`);
const WHOLE_NUMBER = /^\d+$/;
const ONE_WORD = /^[\w-]+$/;
/** In code, `exit=1` and `exit code: 1` are more likely what an `echo` prints. */
const STATUS_IN_CODE = /^(?:exit \d+|FAIL)$/;
const BARE_VALUE = /^[v-]?\d+(?:\.\d+)*$/;
const ERROR_MESSAGE = /^[\w.]+(?:Error|Exception)(?::|$)/;

/** Reads an expected result. Words that are no known phrase are kept as `unread`, never dropped. */
export function readExpectation(expected: string): Expectation {
  const whole = expected.trim();
  if (whole === '') return [{ kind: 'success' }];
  const [head = '', ...block] = whole.split('\n');
  if (block.length > 0 && scan(head.slice(0, MAX_LENGTH)).is('opensOutputBlock'))
    return [{ kind: 'text', where: 'all', text: block.join('\n'), stream: 'either' }];
  const stated = whole.length > MAX_LENGTH ? [] : readSentences(whole);
  // That the new tests alone fail already says that the others pass.
  const onlyNewFail = stated.some((claim) => claim.kind === 'new-tests' && claim.fail);
  const claims = stated.filter((claim) => !(onlyNewFail && claim.kind === 'tests-pass' && claim.topic.length === 0));
  // "The parser test fails, the others pass": one exit code cannot show both.
  const contradictory = claims.some(claimsFailure) && claims.some(claimsSuccess);
  return contradictory || claims.every(({ kind }) => kind === 'leeway') ? [{ kind: 'unread', text: whole }] : claims;
}

/** Whether the judge can check all of it. */
export function isReadable(expectation: Expectation): boolean {
  return expectation.every(({ kind }) => kind !== 'unread');
}

/** Whether the command is meant to fail, as a test-first check is. */
export function expectsFailure(expectation: Expectation): boolean {
  return expectation.some(claimsFailure);
}

function readSentences(expected: string): Claim[] {
  const { text, literals } = maskLiterals(expected);
  const plain = text.normalize('NFKC').replace(DECORATION, '').replace(SPACES, ' ').replaceAll('’', "'");
  const leeway: Claim[] = [];
  const isAside = (words: string): boolean => {
    const { opensWith } = scan(words);
    if (opensWith('opensLeeway')) leeway.push({ kind: 'leeway', text: unmask(words, literals) });
    return opensWith('opensLeeway') || opensWith('opensRemark');
  };
  const sentences = plain
    .replace(BRACKETS, (brackets, aside: string, at: number) =>
      isAside(aside) || isGloss(aside, plain.slice(0, at)) ? '' : brackets,
    )
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter((sentence, index) => sentence !== '' && (index === 0 || !isAside(sentence)));

  const claims: Claim[] = [];
  for (const sentence of sentences) {
    claims.push(
      ...(readFailureWithCause(sentence, literals) ?? readSentence(withoutWhenDone(sentence), literals, claims.at(-1))),
    );
  }
  const [only] = claims;
  const isUnquoted = claims.length === 1 && only?.kind === 'text' && literals.length === 0;
  const orLine = isUnquoted && afterPrints(expected);
  if (only && orLine) return [{ ...only, orLine }];
  const word = sentences.join(' ');
  return [...(ONE_WORD.test(word) ? claims.map((claim) => ({ ...claim, word })) : claims), ...leeway];
}

function readFailureWithCause(sentence: string, literals: Literal[]): Claim[] | undefined {
  const connector = findJoint(scan(sentence), 'because');
  if (!connector) return undefined;
  const failure = readClause(connector.before.trim(), literals, undefined);
  const causes = readMissingCauses(connector.after.trim(), literals);
  return causes && expectsFailure(failure) && isReadable(failure) ? [...failure, ...causes] : undefined;
}

function readSentence(sentence: string, literals: Literal[], before: Claim | undefined): Claim[] {
  const claims: Claim[] = [];
  for (const clause of sentence.split(CLAUSE_END)) {
    const previous = claims.at(-1);
    const read = readClause(clause.trim(), literals, previous ?? before);
    // After words that were not understood, the rest of the sentence may depend on them.
    const depends = previous?.kind === 'unread' && read.some(({ kind }) => kind !== 'exit');
    claims.push(...(depends ? [unread(clause.trim(), literals)] : read));
  }
  // In `prints Hello, world` the comma may be part of the text.
  const [first] = claims;
  const cutShort =
    first?.kind === 'text' && literals.length === 0 && !BARE_VALUE.test(first.text) && !isReadable(claims);
  return cutShort ? [unread(sentence, literals)] : claims;
}

function readClause(clause: string, literals: Literal[], previous: Claim | undefined): Claim[] {
  // In "`4` failures" the backticks only decorate the number.
  const whole = scan(
    clause.replace(LEADING_LITERAL, (mark) => WHOLE_NUMBER.exec(literalAt(mark, literals)?.value ?? '')?.[0] ?? mark),
  );
  if (clause === '' || whole.is('saysNothing')) return [];
  const words = whole.withoutFillers();
  const literal = literalAt(words.text, literals);
  const claims = literal ? readBareLiteral(literal, previous) : readPhrase(words, literals);
  if (claims) return claims;
  if (!previous && BARE_VALUE.test(words.text))
    return [{ kind: 'text', where: 'line', text: words.text, stream: 'either', bare: true }];

  // These join two phrases but are also found inside some, so they split only a clause that is not one phrase.
  const joint = findJoint(whole, 'and') ?? findJoint(whole, 'with') ?? findJoint(whole, 'opensClause');
  if (!joint) return [unread(clause, literals)];
  const left = readClause(joint.before.trim(), literals, previous);
  if (!isReadable(left)) return [...left.filter(({ kind }) => kind !== 'unread'), unread(clause, literals)];
  const right = scan(joint.words).is('opensClause') ? joint.words + joint.after : joint.after;
  return [...left, ...readClause(right.trim(), literals, left.at(-1))];
}

function findJoint({ cuts }: Scan, list: Signal): Cut | undefined {
  return cuts(list).find(
    ({ before, words, after }) => (words === ':' || before.endsWith(' ')) && after.startsWith(' '),
  );
}

function afterPrints(text: string): string | undefined {
  return scan(text).fill('mayQuoteLine')[0]?.all('anything')[0];
}

/** A literal with no verb takes its meaning from what stands before it. */
function readBareLiteral({ kind, value }: Literal, previous: Claim | undefined): Claim[] | undefined {
  if (kind === 'pattern') {
    const pattern = previous?.kind === 'text' ? undefined : toPattern(value);
    return pattern && [{ kind: 'pattern', pattern }];
  }
  if (value === '') return undefined;
  if (previous?.kind === 'text')
    return ['line', 'within', 'nowhere'].includes(previous.where) ? [{ ...previous, text: value }] : undefined;
  const within: Claim = { kind: 'text', where: 'within', text: value, stream: 'either' };
  const quoted = readExpectation(value);
  if (STATUS_IN_CODE.test(value) || quoted.every(({ kind }) => kind === 'test-count')) return quoted;
  if (previous && claimsFailure(previous)) return [within];
  // The names of the tests that were counted, which not every runner prints.
  if (previous?.kind === 'test-count' || (previous?.kind === 'tests-pass' && previous.topic.length > 0))
    return [{ kind: 'tests-pass', topic: [value] }];
  if (previous) return undefined;
  return ERROR_MESSAGE.test(value)
    ? [{ kind: 'failure' }, { ...within, isError: true }]
    : [{ ...within, where: 'line', bare: true }];
}

function unread(clause: string, literals: Literal[]): Claim {
  const text = unmask(clause, literals);
  const line = afterPrints(clause) ?? clause;
  const orLine = literalAt(line, literals)?.value ?? (line === clause ? undefined : unmask(line, literals));
  return orLine ? { kind: 'unread', text, orLine } : { kind: 'unread', text };
}
