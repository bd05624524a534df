import * as z from 'zod';

/** A command and its expected result. A `null` command is a manual check. */
export const checkSchema = z.strictObject({
  command: z.string().min(1).nullable(),
  expected: z.string(),
});

/** One step, numbered by its position. `files: []` is "none"; `null` is "unspecified" and is never enforced. */
export const stepSchema = z.strictObject({
  title: z.string(),
  /** The author's own label, such as `Task 3` or `REFACTOR-1`. Absent when it is `Step <position>`. */
  label: z.string().optional(),
  files: z.array(z.string().min(1)).nullable(),
  change: z.string(),
  verify: z.array(checkSchema),
});

/** An Implementation Plan. */
export const planSchema = z.strictObject({
  /** Absent when it is the standard title. */
  title: z.string().optional(),
  goal: z.string(),
  context: z.string(),
  doNot: z.array(z.string()),
  steps: z.array(stepSchema).min(1),
  finalAcceptance: z.array(checkSchema),
  stopConditions: z.array(z.string()),
  /** Sections that the format does not know, as written. Absent when there are none. */
  otherSections: z.array(z.strictObject({ heading: z.string(), body: z.string() })).optional(),
});

export type Check = z.infer<typeof checkSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Plan = z.infer<typeof planSchema>;
