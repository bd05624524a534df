import * as z from 'zod';

/** What came of a step's passing check when it ran without the round's change. */
export interface Proof {
  /** 0 for a check of a branch that has no plan. */
  step: number;
  command: string;
  /** `fails` shows that the check needs the change. With `passes`, it would not have noticed its absence. */
  without: 'fails' | 'passes' | 'unknown';
  reason: string;
}

export type Conclusion = Pick<Proof, 'without' | 'reason'>;

/** The ways to break a line, in the order that finds gaps soonest. */
export const CHANGES = [
  'call deleted',
  'throw deleted',
  'return deleted',
  'assignment deleted',
  'condition forced to false',
  'condition forced to true',
] as const;

/** A line that the work added, and that can be broken while the checks still pass. */
export interface Unnoticed {
  /** From the repository root. */
  path: string;
  line: number;
  change: (typeof CHANGES)[number];
}

const brokenLinesSchema = z.object({
  /** The checks that ran, and how many lines were broken. */
  commands: z.array(z.string()),
  tried: z.int(),
  unnoticed: z.array(z.object({ path: z.string(), line: z.int(), change: z.enum(CHANGES) })),
});

/** What came of running `paths`, as they were in `tree`, on the new code. */
const oldTestsSchema = z.object({
  tree: z.string(),
  when: z.string(),
  paths: z.array(z.string()),
  result: z.enum(['pass', 'fail', 'unknown']),
  reason: z.string(),
  /** The names of those that fail, where the runner prints them. */
  tests: z.array(z.string()),
  /** The files that fail, and that are not among the plan's Files. */
  unlisted: z.array(z.string()),
});

export type BrokenLines = z.infer<typeof brokenLinesSchema>;
export type OldTests = z.infer<typeof oldTestsSchema>;

export const proofResultsSchema = z.object({
  proof: z.array(
    z.object({
      step: z.int(),
      command: z.string(),
      without: z.enum(['fails', 'passes', 'unknown']),
      reason: z.string(),
    }),
  ),
  /** The commands of Final acceptance that fail the same way on the starting files. */
  failedBefore: z.array(z.string()),
  oldTests: z.array(oldTestsSchema),
  brokenLines: brokenLinesSchema.optional(),
});

/** ProofResults, by a digest of all that they depend on. */
export const savedSchema = z.record(z.string(), proofResultsSchema);

export type ProofResults = z.infer<typeof proofResultsSchema>;

export const NEEDS_CONSENT =
  'it cannot be confined on this machine; the person can install bubblewrap, or allow it unconfined with `--prove`';

export const DOES_NOT_LOAD = 'a test does not load or compile, so its assertions were not tried';

export function unknown(reason: string): Conclusion {
  return { without: 'unknown', reason };
}
