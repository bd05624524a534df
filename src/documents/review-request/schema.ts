import * as z from 'zod';
import { checkSchema, planSchema } from '../plan/schema.js';
import { reviewIdSchema } from '../review-reply/schema.js';

const checkStatusSchema = z.enum(['PASS', 'FAIL', 'UNJUDGED', 'NOT RUN']);

const stepResultSchema = z.strictObject({
  title: z.string(),
  status: z.enum(['DONE', 'FAILED', 'NOT RUN']),
  note: z.string(),
});

/** Line counts are `null` for a binary file. */
const fileCountSchema = z.strictObject({ path: z.string(), added: z.int().nullable(), removed: z.int().nullable() });

const diffSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('inline'), patch: z.string() }),
  z.strictObject({ kind: z.literal('spilled'), path: z.string(), files: z.array(fileCountSchema).optional() }),
]);

const verificationSchema = z.strictObject({
  /** `null` for Final acceptance. */
  step: z.int().positive().nullable(),
  /** Set on a check of an earlier round, which is reported and blocks nothing. */
  round: z.int().positive().optional(),
  ...checkSchema.shape,
  status: checkStatusSchema,
  exitCode: z.int().nullable(),
  reason: z.string(),
  /** What came of trying it without the round's change, in words. */
  withoutChange: z.string().min(1).optional(),
  output: z.string(),
});

const deviationSchema = z.strictObject({ source: z.enum(['observed', 'claimed']), text: z.string() });

/** A Code Review Request. */
export const reviewRequestSchema = z.strictObject({
  /** What the reply is asked to repeat, so that it is taken for no other review. */
  reviewId: reviewIdSchema.optional(),
  goal: z.string(),
  /** From round 2 on: the goal of round 1. */
  firstGoal: z.string().optional(),
  stepResults: z.array(stepResultSchema),
  diff: diffSchema,
  /** Files that changed, and that the patch does not hold, such as a lockfile. */
  leftOutOfDiff: z.array(fileCountSchema).min(1).optional(),
  /** From round 2 on: the file that holds the patch of all rounds together. */
  cumulativePatchPath: z.string().optional(),
  verification: z.array(verificationSchema),
  deviations: z.array(deviationSchema),
  /** What the reviews of earlier rounds found, for a chat that has not seen them. */
  earlierFindings: z.string().optional(),
  /** The plan under review, for a chat that has not seen it. */
  plan: planSchema.optional(),
  /** How to write a fix plan, for a chat that has written none. */
  planFormat: z.string().optional(),
});

export type CheckStatus = z.infer<typeof checkStatusSchema>;
export type StepResult = z.infer<typeof stepResultSchema>;
export type Diff = z.infer<typeof diffSchema>;
export type FileCount = z.infer<typeof fileCountSchema>;
export type Verification = z.infer<typeof verificationSchema>;
export type Deviation = z.infer<typeof deviationSchema>;
export type ReviewRequest = z.infer<typeof reviewRequestSchema>;
