import * as z from 'zod';

/** An agent's own account of a work packet. It is a claim, never evidence. Parts it left out are empty. */
export const workResultSchema = z.strictObject({
  status: z.enum(['complete', 'blocked', 'needs_decision']),
  summary: z.string(),
  /** `null` when the agent did not say. */
  filesChanged: z.array(z.string()).nullable(),
  validation: z.string(),
  risks: z.string(),
  decisionRequested: z.string(),
});

export type WorkResult = z.infer<typeof workResultSchema>;
