import { type Claim, claimsFailure, claimsSuccess, isReadable, quotedLineOf } from './claim.js';
import { afterPrints } from './clauses.js';
import { scan } from './grammar/scan.js';
import { maskLiterals } from './literals.js';
import { type Extent, readSentences } from './sentences.js';

export { isReadable };

/** All that an expected result says. It is never empty. */
export type Expectation = Claim[];

/** Longer text is an essay, left to a reader. The limit also bounds the work of matching. */
const MAX_LENGTH = 1000;

const DECORATION = /\*\*|[\u2705\u2713\u2714\u274C\u2717]|\uFE0F/g;
const DASH_IN_RANGE = /(?<=\d)–(?=\d)/g;
const SPACES = /[^\S\n]+/g;

/** Reads an expected result. Words that are no known phrase are kept as `unread`, never dropped. */
export function readExpectation(expected: string): Expectation {
  return read(expected, 'all');
}

/** The first words that need a reader, if there are any. They need none when the output has `line`. */
export function findUnreadWords(expected: string): { words: string; line: string | undefined } | undefined {
  const claim = read(expected, 'to-first-unread').find((each) => each.kind === 'unread');
  return claim && { words: claim.text, line: quotedLineOf(claim) };
}

function read(expected: string, extent: Extent): Expectation {
  const whole = expected.trim();
  if (whole === '') return [{ kind: 'success' }];
  const stated = readOutputBlock(whole) ?? (whole.length > MAX_LENGTH ? [] : readWords(whole, extent));
  // That the new tests alone fail already says that the others pass.
  const onlyNewFail = stated.some((claim) => claim.kind === 'new-tests' && claim.fail);
  const claims = stated.filter((claim) => !(onlyNewFail && claim.kind === 'tests-pass' && claim.topic.length === 0));
  // "The parser test fails, the others pass": one exit code cannot show both.
  const contradictory = claims.some(claimsFailure) && claims.some(claimsSuccess);
  const saysNothing = claims.every(({ kind }) => ['leeway', 'remark', 'allowance'].includes(kind));
  return contradictory || saysNothing ? [{ kind: 'unread', text: whole }] : claims;
}

/** Whether the command is meant to fail, as a test-first check is. */
export function expectsFailure(expectation: Expectation): boolean {
  return expectation.some(claimsFailure);
}

/** Alone, a block is all of the output. After a result, as in `FAIL: this output:`, it is an extract. */
function readOutputBlock(whole: string): Claim[] | undefined {
  const [head = '', ...block] = whole.split('\n');
  if (block.length === 0 || head.length > MAX_LENGTH) return undefined;
  const [opening] = scan(head).cuts('opensOutputBlock');
  if (!opening) return undefined;
  if (opening.before === '') return [{ kind: 'text', where: 'all', text: block.join('\n'), stream: 'either' }];
  const result = readWords(opening.before.trim().replace(/:$/, ''), 'all');
  if (!isReadable(result)) return undefined;
  const lines = block.map((line) => line.trim()).filter(Boolean);
  const how = expectsFailure(result) ? { isError: true as const } : { loose: true as const };
  return [
    ...result,
    ...lines.map((text): Claim => ({ kind: 'text', where: 'within', text, stream: 'either', ...how })),
  ];
}

function readWords(expected: string, extent: Extent): Claim[] {
  const { text, literals } = maskLiterals(expected);
  const plain = text
    .replaceAll('（', ' (')
    .replaceAll('）', ') ')
    .normalize('NFKC')
    .replace(DECORATION, '')
    .replace(SPACES, ' ')
    .replaceAll('’', "'")
    .replace(DASH_IN_RANGE, '-')
    .trim();
  const claims = readSentences(plain, literals, extent);
  const [only] = claims;
  const isUnquoted = claims.length === 1 && only?.kind === 'text' && literals.length === 0;
  const orLine = isUnquoted && afterPrints(expected);
  if (only && orLine) return [{ ...only, orLine }];
  return claims;
}
