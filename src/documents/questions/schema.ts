import * as z from 'zod';
import { MAX_QUESTIONS } from './limit.js';

const questionSchema = z.strictObject({
  question: z.string(),
  options: z.array(z.string()),
  /** The index in `options` of the one that the architect recommends; `null` when it marked none. */
  recommended: z.int().nonnegative().nullable(),
});

/** What an architect who lacks facts sends in place of a plan: questions, files it wants to see, searches and commands. */
export const questionsSchema = z.strictObject({
  questions: z.array(questionSchema).max(MAX_QUESTIONS),
  /** Each is a path, or a part of a file: `path:10-60`, `path#L10-L60` or `path#name`. */
  files: z.array(z.string()),
  /** Texts to look for in the project. Absent when there are none. */
  searches: z.array(z.string()).optional(),
  /** Shell commands whose output it wants. Absent when there are none. */
  commands: z.array(z.string()).optional(),
});

export type Question = z.infer<typeof questionSchema>;
export type Questions = z.infer<typeof questionsSchema>;
