import * as z from 'zod';

/** What came of a step's passing check when it ran without the round's change. */
export interface Proof {
  step: number;
  command: string;
  /** `fails` shows that the check needs the change. With `passes`, it would not have noticed its absence. */
  without: 'fails' | 'passes' | 'unknown';
  reason: string;
}

export type Conclusion = Pick<Proof, 'without' | 'reason'>;

const proofResultsSchema = z.object({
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
});

/** ProofResults, by a digest of all that they depend on. */
export const savedSchema = z.record(z.string(), proofResultsSchema);

export type ProofResults = z.infer<typeof proofResultsSchema>;

export const NEEDS_CONSENT =
  'it cannot be confined on this machine; the person can install bubblewrap, or allow it unconfined with `--prove`';

export function unknown(reason: string): Conclusion {
  return { without: 'unknown', reason };
}
