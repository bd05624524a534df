import * as z from 'zod';
import { planSchema } from '../documents/plan/schema.js';
import { verdictSchema } from '../documents/review-reply/schema.js';
import { verificationSchema } from '../documents/review-request/schema.js';

/** The version of everything stored in `.ai-review/`. A change that an older reader would misread raises it. */
export const FORMAT_VERSION = 1;

const paths = z.array(z.string());
/** A step's number; `null` is Final acceptance. */
const step = z.int().positive().nullable();
const tree = z.string();
const head = z.object({ commit: z.string().nullable(), branch: z.string().nullable() });

/** A snapshot, and the restore point that `undo` needs for it. `run` saves none. */
const baselineSchema = z.object({ tree, point: z.string().nullable() });

/** The restore point that holds work about to be discarded, and the trees before and after. */
const discardSchema = z.object({ point: z.string(), from: tree, to: tree });

const settingsSchema = z.object({
  timeout: z.number(),
  agentTimeout: z.number(),
  generated: paths,
  /** Where commands run and Files start, from the repository root; empty for the root itself. */
  workdir: z.string(),
});

const checkRecordSchema = verificationSchema.extend({ durationMs: z.number() });

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const eventSchema = z.discriminatedUnion('type', [
  event('run-started', {
    formatVersion: z.literal(FORMAT_VERSION),
    id: z.string().regex(/^[\w-]+$/),
    settings: settingsSchema,
  }),
  event('round-started', {
    /** False for `run`, which judges work that is already done. */
    stepwise: z.boolean(),
    plan: planSchema,
    /** The verdict on the round before. */
    verdict: verdictSchema.nullable(),
    message: z.string(),
    messageFile: z.string().nullable(),
    head,
    start: baselineSchema,
    uncommitted: paths,
  }),
  /** A recheck is any run of checks that the executor did not ask for, so it costs no attempt. */
  event('checks-started', { step, recheck: z.boolean() }),
  /** `masked` names the secrets that were taken out of the result before it was stored. */
  event('check-finished', {
    step,
    index: z.int().nonnegative(),
    result: checkRecordSchema,
    masked: z.array(z.string()),
  }),
  event('checks-ended', { step, recheck: z.boolean(), before: tree, after: tree, wrote: paths }),
  event('checks-interrupted', { step, after: tree, wrote: paths }),
  event('step-closed', { step, how: z.enum(['done', 'skipped']), end: baselineSchema }),
  event('blocked', { step, outside: paths, forbidden: paths }),
  event('claimed', { step, text: z.string(), explains: paths }),
  event('noted', { source: z.enum(['observed', 'claimed']), text: z.string() }),
  event('decided', { text: z.string() }),
  event('halted', { step, reason: z.string() }),
  event('retried', { step }),
  event('adopted', {
    step,
    paths,
    runStart: baselineSchema,
    roundStart: baselineSchema,
    stepStart: baselineSchema,
    runBase: tree,
    /** The same starts for the progress that each undo has put aside, if it has. */
    undoneStarts: z.array(z.object({ roundStart: baselineSchema, stepStart: baselineSchema }).nullable()).optional(),
  }),
  event('undo-started', { all: z.boolean(), discards: discardSchema }),
  event('undo-ended', { changedFiles: z.boolean() }),
  event('redo-started', { discards: discardSchema.nullable() }),
  event('redo-ended', {}),
  event('reviewed', { tree, attachments: paths }),
  event('run-ended', {
    how: z.enum(['accepted', 'aborted', 'replaced']),
    message: z.string().nullable(),
    forced: z.boolean(),
  }),
]);

export type RunEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;
export type Baseline = z.infer<typeof baselineSchema>;
export type Discard = z.infer<typeof discardSchema>;
export type Settings = z.infer<typeof settingsSchema>;
export type CheckRecord = z.infer<typeof checkRecordSchema>;
