import * as z from 'zod';
import {
  agentHaltCause,
  amendment,
  baseline,
  branch,
  carriedStep,
  checkRecord,
  concern,
  discard,
  folderState,
  head,
  owedStep,
  paths,
  plan,
  settings,
  step,
  stepName,
  testRun,
  tree,
  unseen,
  verdict,
} from './stored-values.js';

export type { Baseline, CheckRecord, Discard, Settings } from './stored-values.js';

/** The version of everything stored in `.ai-review/`. A change that an older reader would misread raises it. */
export const FORMAT_VERSION = 3;

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** When commands ran, from and to, in milliseconds since 1970. */
const period = z.tuple([z.number(), z.number()]).optional();

/** What a plan takes over from earlier rounds. */
const takenOver = { carried: z.array(carriedStep).optional(), owed: z.array(owedStep).optional() };

/** The risky commands that the person allowed with a plan. */
const allowedRisks = z.array(z.string()).optional();

export const eventSchema = z.discriminatedUnion('type', [
  event('run-started', {
    formatVersion: z.int(),
    id: z.string().regex(/^[\w-]+$/),
    settings,
  }),
  /** The lines after it are in this format. An older version stops at it, and misreads nothing. */
  event('upgraded', { formatVersion: z.int() }),
  event('round-started', {
    /** False for `run`, which judges work that is already done. */
    stepwise: z.boolean(),
    branch: branch.optional(),
    plan,
    /** The verdict on the round before. */
    verdict: verdict.nullable(),
    message: z.string(),
    messageFile: z.string().nullable(),
    head,
    start: baseline,
    /** Milliseconds since 1970. Ignored files that are newer may have been built from the round's work. */
    startedAt: z.number().optional(),
    uncommitted: paths,
    /** The latest move in git's reflog, and whether a merge was under way. */
    reflogMark: z.string().optional(),
    isMerging: z.boolean().optional(),
    /** How many checks the plan's text marked that could not be read. */
    unreadChecks: z.int(),
    allowedRisks,
    ...takenOver,
  }),
  /** The architect gave these steps up, with their checks. */
  event('steps-dropped', { steps: z.array(stepName) }),
  /** A recheck is any run of checks that the executor did not ask for, so it costs no attempt. */
  event('checks-started', { step, recheck: z.boolean() }),
  /** `masked` names the secrets that were taken out of the result before it was stored. */
  event('check-finished', {
    step,
    index: z.int().nonnegative(),
    result: checkRecord,
    masked: z.array(z.string()),
    /** It is from an earlier round, succeeded then, and does not now. */
    isBroken: z.boolean().optional(),
    tests: testRun.optional(),
  }),
  /** A finished step's check that was run again with Final acceptance, and no longer succeeds. */
  event('check-broken', { step, index: z.int().nonnegative(), result: checkRecord, masked: z.array(z.string()) }),
  event('check-amended', { step, index: z.int().nonnegative(), change: amendment }),
  event('checks-ended', { step, recheck: z.boolean(), before: tree, after: tree, unseen, wrote: paths, period }),
  /** A planned file changed while they ran, so their results are void. */
  event('checks-disturbed', { step, after: tree, unseen, wrote: paths, period }),
  event('checks-interrupted', { step, after: tree, unseen, wrote: paths, period }),
  event('found-unchanged', { step }),
  event('step-closed', {
    step,
    how: z.enum(['done', 'skipped']),
    end: baseline,
    /** With a step: whether a file that it lists changed during it. */
    didWork: z.boolean().optional(),
    /** With Final acceptance: the steps whose files did not change, and the files with a mask in a secret's place. */
    untouched: z.array(z.int()).optional(),
    maskedOver: paths.optional(),
    /** With Final acceptance: changed files that Do not forbids, and installed dependencies that were edited. */
    forbidden: paths.optional(),
    editedDependencies: paths.optional(),
    unwritten: z.array(stepName).optional(),
  }),
  event('blocked', { step, outside: paths, forbidden: paths }),
  event('claimed', { step, text: z.string(), explains: paths, excusesUnchanged: z.boolean() }),
  event('noted', { source: z.enum(['observed', 'claimed']), text: z.string() }),
  event('decided', { text: z.string() }),
  event('halted', { step, reason: z.string(), cause: agentHaltCause, question: z.string().optional() }),
  /** It went to a worker while another step did. `delivered`: that worker has finished. */
  event('shared', { step }),
  event('delivered', { step }),
  /** `batch` names the prepared writes; `null` when the step has none. `sentences` is its prose. */
  event('edits-started', {
    step,
    batch: z.string().nullable(),
    paths,
    isComplete: z.boolean(),
    sentences: z.array(z.string()),
    /** What is to be executed after them, before the step's further edits are placed. */
    command: z.string().optional(),
  }),
  /** `after` is `null` when the writes failed, and none of them stayed. */
  event('edits-ended', { step, after: folderState.nullable() }),
  event('edits-refused', { steps: z.array(z.int()).optional() }),
  event('command-started', { step }),
  event('command-ended', { step, result: checkRecord, masked: z.array(z.string()), period }),
  /** The person lets a command that failed or was cut short run again. */
  event('command-retried', { step }),
  /** The plan from now on. Its first `kept` steps are those that were finished. */
  event('plan-corrected', {
    plan,
    kept: z.int().nonnegative(),
    message: z.string(),
    messageFile: z.string().nullable(),
    unreadChecks: z.int(),
    allowedRisks,
    ...takenOver,
  }),
  event('retried', { step }),
  event('adopted', {
    step,
    paths,
    runStart: baseline,
    roundStart: baseline,
    stepStart: baseline,
    runBase: tree,
    /** The same starts for the progress that each undo has put aside, if it has. */
    undoneStarts: z.array(z.object({ roundStart: baseline, stepStart: baseline }).nullable()).optional(),
  }),
  /** `commits` came from elsewhere and changed `incoming`. `trees` and `points` give each start with that merged in. */
  event('head-moved', {
    head,
    commits: z.int(),
    incoming: paths,
    inDoubt: paths,
    trees: z.record(z.string(), z.string()),
    points: z.record(z.string(), z.string()),
  }),
  event('undo-started', { all: z.boolean(), discards: discard }),
  event('undo-ended', { changedFiles: z.boolean() }),
  event('redo-started', { discards: discard.nullable() }),
  event('redo-ended', {}),
  /** The tests that no step lists, and that fail on the new code as they were in `tree`. */
  event('old-tests-ran', { failures: z.array(z.object({ tree, paths, tests: z.array(z.string()) })) }),
  /** A review of format 1 has no id. */
  event('reviewed', {
    tree,
    unseen,
    attachments: paths,
    reviewId: z.string().optional(),
    concerns: z.array(concern).optional(),
  }),
  event('run-ended', {
    how: z.enum(['accepted', 'aborted', 'replaced']),
    message: z.string().nullable(),
    forced: z.boolean(),
  }),
]);

export type RunEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;
