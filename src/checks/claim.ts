/** `max` is `Infinity` for "at least". */
export type Range = { min: number; max: number };

export type Stream = 'stdout' | 'stderr' | 'either';

export type TestTally = 'passed' | 'failed' | 'skipped' | 'total';

export type TextClaim = {
  kind: 'text';
  /** As a whole trimmed line, as all of the output, anywhere in it, and so on. */
  where: 'line' | 'all' | 'within' | 'nowhere' | 'start' | 'end' | 'every-line';
  text: string;
  stream: Stream;
};

/** One thing that an expected result says. */
export type Claim = Statement & {
  /** Set when one word is all that was written. `ok` may be the very word that the command prints. */
  word?: string;
};

type Statement =
  | { kind: 'success' }
  | { kind: 'failure' }
  | { kind: 'exit'; code: number }
  /** `topic` holds the words that say which tests, as in "parser tests pass". */
  | { kind: 'tests-pass'; topic: string[] }
  | { kind: 'tests-fail'; topic: string[] }
  | { kind: 'test-count'; tally: TestTally; range: Range }
  | { kind: 'matches'; range: Range }
  | { kind: 'no-output'; stream: Stream }
  | { kind: 'no-diagnostics'; level: 'error' | 'warning' }
  | { kind: 'no-changes' }
  /** Nothing to report, by the command's own measure: no changes for git, no matches for grep, else no warnings. */
  | { kind: 'clean' }
  | TextClaim
  | { kind: 'pattern'; pattern: RegExp }
  /** The failure is for want of something with one of these names. */
  | { kind: 'missing'; names: string[] }
  /** "Or similar": what would be a FAIL is for a reader to judge. */
  | { kind: 'leeway'; text: string }
  /** Words that need a reader, unless the output has the line `orLine` and shows that they were meant literally. */
  | { kind: 'unread'; text: string; orLine?: string };

export type ClaimOf<Kind extends Claim['kind']> = Extract<Claim, { kind: Kind }>;

export function claimsFailure(claim: Claim): boolean {
  if (claim.kind === 'exit') return claim.code !== 0;
  if (claim.kind === 'test-count') return claim.tally === 'failed' && claim.range.min > 0;
  return claim.kind === 'failure' || claim.kind === 'tests-fail';
}

export function claimsSuccess(claim: Claim): boolean {
  return claim.kind === 'success' || claim.kind === 'tests-pass' || (claim.kind === 'exit' && claim.code === 0);
}

/** Whether the claim is about what is printed, which makes the output, and not a status, the evidence. */
export function claimsOutput({ kind }: Claim): boolean {
  return ['text', 'pattern', 'matches', 'no-output', 'no-changes'].includes(kind);
}

export function isInRange(count: number, { min, max }: Range): boolean {
  return count >= min && count <= max;
}
