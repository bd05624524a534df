/** `max` is `Infinity` for "at least". */
export type Range = { min: number; max: number };

export type Stream = 'stdout' | 'stderr' | 'either';

export type TestTally = 'passed' | 'failed' | 'skipped' | 'total';

export type ErrorSort = 'compile' | 'import' | 'assertion';

export type TextClaim = {
  kind: 'text';
  /** As a whole trimmed line, as all of the output, anywhere in it, and so on. */
  where: 'line' | 'all' | 'within' | 'nowhere' | 'start' | 'end' | 'every-line' | 'last-line';
  text: string;
  stream: Stream;
  /** No verb says where: a line confirms it, but a part of a line may have been meant. */
  bare?: true;
  /** The verb is "contains", which also holds inside a word. */
  asSubstring?: true;
  /** It is the error that the command is to fail with. */
  isError?: true;
};

/** One thing that an expected result says. */
export type Claim = Statement & {
  /** Set when one word is all that was written. `ok` may be the very word that the command prints. */
  word?: string;
  /** If the output has this line, the words were meant literally: `prints Done.` may include its full stop. */
  orLine?: string;
  /** The words may mean something else as well, so the output can confirm this but not refute it. */
  loose?: true;
};

type Statement =
  | { kind: 'success' }
  | { kind: 'failure' }
  | { kind: 'exit'; code: number }
  /** `topic` holds the words that say which tests, as in "parser tests pass". */
  | { kind: 'tests-pass'; topic: string[]; unnamed?: true }
  | { kind: 'tests-fail'; topic: string[] }
  /** `bare`: it does not say what is counted, so for a search it means the matches. */
  | { kind: 'test-count'; tally: TestTally; range: Range; bare?: true }
  /** The tests that the work adds, perhaps to one `file`, are that many and pass; or they `fail`, and no others do. */
  | { kind: 'new-tests'; range: Range; fail?: true; file?: string }
  /** No file has changed but those that the plan lists. */
  | { kind: 'in-scope' }
  /** These files have changed, and no others. */
  | { kind: 'only-changed'; paths: string[] }
  /** That many files of tests pass. */
  | { kind: 'test-files'; range: Range }
  /**
   * With `lines`, any command's output can be counted, and not only that of a search. With `occurrences`, a line may
   * count more than once. With `each`, the range holds for every file. `place` is the file or folder that they are in.
   */
  | { kind: 'matches'; range: Range; lines?: true; occurrences?: true; each?: true; place?: string }
  /** The output is one whole number. */
  | { kind: 'number'; range: Range }
  | { kind: 'no-output'; stream: Stream }
  | { kind: 'no-diagnostics'; level: 'error' | 'warning' }
  /** `inTree`: of any sort, staged and untracked ones too. */
  | { kind: 'no-changes'; path?: string; inTree?: true }
  /** Without a path, it is the file that `test` or `ls` asks about. */
  | { kind: 'exists'; path?: string }
  /** The file that `test` or `ls` asks about is not there. */
  | { kind: 'absent'; text: string }
  /** Nothing to report, by the command's own measure: no changes for git, no matches for grep, else no warnings. */
  | { kind: 'clean' }
  | TextClaim
  | { kind: 'pattern'; pattern: RegExp; absent?: true }
  /** The failure is for want of something with one of these names. */
  | { kind: 'missing'; names: string[]; inProse?: true }
  | { kind: 'error-sort'; sort: ErrorSort }
  /** One of these causes of a failure is enough. */
  | { kind: 'any'; options: Claim[][]; text: string }
  /**
   * A comment on the result. It needs a reader if the output may hold something that it is about. With `about` it does not
   * explain the result or the change, so it may be a claim of its own about these things; a `label` only names them.
   */
  | { kind: 'remark'; text: string; about?: string[]; label?: true }
  /** "Warnings are fine", "or `b`": it allows more than the rest says, and so asks nothing when the rest holds. */
  | { kind: 'allowance'; text: string }
  /** "Or similar": what would be a FAIL is for a reader to judge. */
  | { kind: 'leeway'; text: string }
  /** Words that need a reader. */
  | { kind: 'unread'; text: string };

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
  return ['text', 'pattern', 'matches', 'number', 'no-output', 'no-changes', 'only-changed'].includes(kind);
}

/** Whether the claim says how a command fails. */
export function namesError(claim: Claim): boolean {
  return claim.kind === 'text' ? claim.isError === true : ['missing', 'error-sort', 'any'].includes(claim.kind);
}

/** Whether the judge can check all of them. */
export function isReadable(claims: Claim[]): boolean {
  return claims.every(({ kind }) => kind !== 'unread');
}

/** The line that the words may quote. If the output has it, they were meant literally. */
export function quotedLineOf({ kind, orLine, word }: Claim): string | undefined {
  return orLine ?? (kind === 'unread' ? word : undefined);
}

export function isInRange(count: number, { min, max }: Range): boolean {
  return count >= min && count <= max;
}
