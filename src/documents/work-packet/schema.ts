import * as z from 'zod';
import { checkSchema, stepSchema } from '../plan/schema.js';

/** One step, self-contained, for an agent that has seen nothing else. */
export const workPacketSchema = z.strictObject({
  /** `null` when the work is to repair Final acceptance. */
  step: z.int().positive().nullable(),
  title: z.string(),
  objective: z.string(),
  allowedScope: z.string(),
  excludedScope: z.array(z.string()),
  files: stepSchema.shape.files,
  knownDecisions: z.string(),
  deliverable: z.string(),
  validation: z.array(checkSchema),
  stopConditions: z.array(z.string()),
  timeBudgetSeconds: z.number().positive(),
  /** In a repair packet: what went wrong with the last attempt, as plain text. */
  failure: z.string().optional(),
});

export type WorkPacket = z.infer<typeof workPacketSchema>;
