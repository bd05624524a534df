import * as z from 'zod';
import { planSchema } from './plan/schema.js';
import { questionsSchema } from './questions/schema.js';
import { reviewReplySchema } from './review-reply/schema.js';
import { reviewRequestSchema } from './review-request/schema.js';
import { workPacketSchema } from './work-packet/schema.js';
import { workResultSchema } from './work-result/schema.js';

/** Any document of the protocol, with its kind. */
export const documentSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('plan'), value: planSchema }),
  z.object({ kind: z.literal('review-request'), value: reviewRequestSchema }),
  z.object({ kind: z.literal('review-reply'), value: reviewReplySchema }),
  z.object({ kind: z.literal('questions'), value: questionsSchema }),
  z.object({ kind: z.literal('work-packet'), value: workPacketSchema }),
  z.object({ kind: z.literal('work-result'), value: workResultSchema }),
]);

export type ProtocolDocument = z.infer<typeof documentSchema>;
export type DocumentKind = ProtocolDocument['kind'];
