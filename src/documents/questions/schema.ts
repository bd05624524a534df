import * as z from 'zod';
import { MAX_QUESTIONS } from './limit.js';

const questionSchema = z.strictObject({
  question: z.string(),
  options: z.array(z.string()),
  /** The index in `options` of the one that the architect recommends; `null` when it marked none. */
  recommended: z.int().nonnegative().nullable(),
});

/** What an architect who lacks facts sends in place of a plan: questions, and files it wants to see. */
export const questionsSchema = z.strictObject({
  questions: z.array(questionSchema).max(MAX_QUESTIONS),
  files: z.array(z.string()),
});

export type Question = z.infer<typeof questionSchema>;
export type Questions = z.infer<typeof questionsSchema>;
