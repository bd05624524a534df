import { type Claim, claimsFailure, claimsSuccess } from './claim.js';
import { type Literal, literalAt, maskLiterals, toPattern, unmask } from './literals.js';
import { readPhrase } from './phrases.js';
import { INNER_FILLER, LEADING_FILLER, TRAILING_FILLER } from './vocabulary.js';

/** All that an expected result says. It is never empty. */
export type Expectation = Claim[];

/** Longer text is an essay, left to a reader. The limit also bounds the work of every pattern here. */
const MAX_LENGTH = 1000;

const DECORATION = /\*\*|[\u2705\u2713\u2714\u274C\u2717]|\uFE0F/g;
const SPACES = /[^\S\n]+/g;
const SENTENCE_END = /[.!](?: |$)|[。\n]/;
const CLAUSE_END = /[;、—–]|,(?!\d{3})| --? |(?<![\w.])\(|\)(?![\w.])/;
/** Joins two phrases, but is also found inside some, so it splits only a clause that is not one phrase. */
const CONNECTOR = / (?:and|&|with|\+) |: | (?=(?:without|because|since|until|once|due to) )/i;
const FILLER = new RegExp(`^(?:${LEADING_FILLER} )+|(?<= )${INNER_FILLER} |(?: ${TRAILING_FILLER})+$`, 'gi');
/** A sentence that says what to do on a miss, or why the check is there, and nothing about the result. */
const REMARK =
  /^(?:if (?:not\b|(?:this|it|they|any\w*(?: \w+)?) (?:still )?fails?\b)|this (?:proves|confirms|verifies) )/i;
const EMPTY_CLAUSE = /^(?:|-|expected|as expected)$/i;
const POSSIBLE_LITERAL = /^(?:prints?|outputs?|returns?|shows?|output is|output:) (?<line>.+)$/i;
const ONE_WORD = /^[\w-]+$/;
/** In code, `exit=1` and `exit code: 1` are more likely what an `echo` prints. */
const PLAIN_EXIT = /^exit \d+$/;
const BARE_VALUE = /^v?\d+(?:\.\d+)*$/;
const ERROR_MESSAGE = /^[\w.]+(?:Error|Exception)(?::|$)/;

/** Reads an expected result. Words that are no known phrase are kept as `unread`, never dropped. */
export function readExpectation(expected: string): Expectation {
  if (expected.length > MAX_LENGTH) return [{ kind: 'unread', text: expected }];
  const { text, literals } = maskLiterals(expected.trim());
  const plain = text.normalize('NFKC').replace(DECORATION, '').replace(SPACES, ' ').replaceAll('’', "'");
  const sentences = plain.split(SENTENCE_END).map((sentence) => sentence.trim());
  const claims: Claim[] = [];
  for (const sentence of sentences) {
    if (claims.length === 0 || !REMARK.test(sentence)) claims.push(...readSentence(sentence, literals, claims.at(-1)));
  }
  if (claims.length === 0) return [expected.trim() ? { kind: 'unread', text: expected } : { kind: 'success' }];
  const [word = '', ...rest] = sentences.filter(Boolean);
  if (rest.length === 0 && ONE_WORD.test(word)) return claims.map((claim) => ({ ...claim, word }));
  // "The new test fails, the others pass": one exit code cannot show both.
  const contradictory = claims.some(claimsFailure) && claims.some(claimsSuccess);
  return contradictory ? [{ kind: 'unread', text: expected.trim() }] : claims;
}

/** Whether the judge can check all of it. */
export function isReadable(expectation: Expectation): boolean {
  return expectation.every(({ kind }) => kind !== 'unread');
}

/** Whether the command is meant to fail, as a test-first check is. */
export function expectsFailure(expectation: Expectation): boolean {
  return expectation.some(claimsFailure);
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
  if (EMPTY_CLAUSE.test(clause)) return [];
  const words = clause.replace(FILLER, '');
  const literal = literalAt(words, literals);
  const claims = literal ? readBareLiteral(literal, previous) : readPhrase(words, literals);
  if (claims) return claims;
  if (!previous && BARE_VALUE.test(words)) return [{ kind: 'text', where: 'line', text: words, stream: 'either' }];

  const connector = CONNECTOR.exec(clause);
  if (!connector) return [unread(clause, literals)];
  const left = readClause(clause.slice(0, connector.index), literals, previous);
  if (!isReadable(left)) return [...left.filter(({ kind }) => kind !== 'unread'), unread(clause, literals)];
  return [...left, ...readClause(clause.slice(connector.index + connector[0].length), literals, left.at(-1))];
}

/** A literal with no verb takes its meaning from what stands before it. */
function readBareLiteral({ kind, value }: Literal, previous: Claim | undefined): Claim[] | undefined {
  if (kind === 'pattern') {
    const pattern = previous?.kind === 'text' ? undefined : toPattern(value);
    return pattern && [{ kind: 'pattern', pattern }];
  }
  if (value === '') return undefined;
  if (previous?.kind === 'text') return previous.where === 'all' ? undefined : [{ ...previous, text: value }];
  const within: Claim = { kind: 'text', where: 'within', text: value, stream: 'either' };
  if (previous && claimsFailure(previous)) return [within];
  const quoted = readExpectation(value);
  if (PLAIN_EXIT.test(value) || quoted.every(({ kind }) => kind === 'test-count')) return quoted;
  if (previous) return undefined;
  return ERROR_MESSAGE.test(value) ? [{ kind: 'failure' }, within] : [{ ...within, where: 'line' }];
}

function unread(clause: string, literals: Literal[]): Claim {
  const text = unmask(clause, literals);
  const line = POSSIBLE_LITERAL.exec(clause)?.groups?.line ?? clause;
  const orLine = literalAt(line, literals)?.value ?? (line === clause ? undefined : unmask(line, literals));
  return orLine ? { kind: 'unread', text, orLine } : { kind: 'unread', text };
}
