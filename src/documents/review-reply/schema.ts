import * as z from 'zod';
import { planSchema } from '../plan/schema.js';

const verdictSchema = z.enum(['ACCEPT', 'REVISE', 'REJECT']);

export const reviewIdSchema = z.string().regex(/^r-[\da-f]{6}$/);

const findingSchema = z.strictObject({
  severity: z.enum(['BLOCKER', 'HIGH', 'MEDIUM', 'LOW']),
  location: z.string(),
  evidence: z.string(),
  fix: z.string(),
});

/** An owed step that the architect gives up. Without `round`, it is one of the round under review. */
const dropSchema = z.strictObject({ step: z.int().positive(), round: z.int().positive().optional() });

/** The architect's answer to a Code Review Request. `plan` is the fix plan after REVISE or REJECT. */
export const reviewReplySchema = z.strictObject({
  /** The id of the review that it answers, if it repeats one. */
  reviewId: reviewIdSchema.optional(),
  findings: z.array(findingSchema),
  drops: z.array(dropSchema).min(1).optional(),
  verdict: verdictSchema,
  plan: planSchema.optional(),
});

export type Verdict = z.infer<typeof verdictSchema>;
export type Drop = z.infer<typeof dropSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Severity = Finding['severity'];
export type ReviewReply = z.infer<typeof reviewReplySchema>;
