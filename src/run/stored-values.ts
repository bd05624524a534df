// The log's own schemas. They repeat the documents' on purpose: a change there must not change what a stored log means.
import * as z from 'zod';

export const paths = z.array(z.string());
/** A step's number; `null` is Final acceptance. */
export const step = z.int().positive().nullable();
export const tree = z.string();
export const head = z.object({ commit: z.string().nullable(), branch: z.string().nullable() });
export const verdict = z.enum(['ACCEPT', 'REVISE', 'REJECT']);

/** A fingerprint of each planned file that no snapshot holds, such as an ignored one. Absent when there is none. */
export const unseen = z.record(z.string(), z.string()).optional();

/** The working folder at one moment. */
export const folderState = z.object({ tree, unseen });

/** The same with the restore point that `undo` needs for it. `run` saves none. */
export const baseline = z.object({ tree, point: z.string().nullable(), unseen });

/** The restore point that holds work about to be discarded, and the trees before and after. */
export const discard = z.object({ point: z.string(), from: tree, to: tree });

const runner = z.object({
  name: z.string(),
  command: z.string().optional(),
  summary: z.string(),
  noTests: z.string().optional(),
});

export const settings = z.object({
  timeout: z.number(),
  agentTimeout: z.number(),
  generated: paths,
  /** Where commands run and Files start, from the repository root; empty for the root itself. */
  workdir: z.string(),
  shell: z.string().optional(),
  env: z.record(z.string(), z.string()).optional(),
  runners: z.array(runner).optional(),
  /** Commands that join every Final acceptance. */
  checks: z.array(z.string()).optional(),
  /** The whole config, with its defaults. Runs before format 3 lack it. */
  config: z.record(z.string(), z.unknown()).optional(),
});

const check = z.object({ command: z.string().nullable(), expected: z.string() });

export const plan = z.object({
  title: z.string().optional(),
  goal: z.string(),
  context: z.string(),
  doNot: z.array(z.string()),
  steps: z.array(
    z.object({
      title: z.string(),
      label: z.string().optional(),
      files: paths.nullable(),
      change: z.string(),
      verify: z.array(check),
    }),
  ),
  finalAcceptance: z.array(check),
  stopConditions: z.array(z.string()),
  otherSections: z.array(z.object({ heading: z.string(), body: z.string() })).optional(),
});

export const checkRecord = z.object({
  step,
  /** Set on a check of an earlier round, which blocks nothing. `step` is then a step of that round. */
  round: z.int().positive().optional(),
  ...check.shape,
  status: z.enum(['PASS', 'FAIL', 'UNJUDGED', 'NOT RUN']),
  exitCode: z.int().nullable(),
  reason: z.string(),
  output: z.string(),
  durationMs: z.number(),
});

/** The person's correction of a failed check: another expected result, or why it need not hold. */
export const amendment = z.union([z.object({ expected: z.string() }), z.object({ waived: z.string() })]);

/** A step, by its round and its number there. */
export const stepName = z.object({ round: z.int().positive(), step: z.int().positive(), title: z.string() });

/**
 * A step that was not finished, with the checks that it leaves to later rounds. Checks that never failed may pass without
 * its work, so one of the `unwritten` files must also come to differ from the tree `since`.
 */
export const owedStep = stepName.extend({
  checks: z.array(check),
  unwritten: z.object({ files: paths, since: z.string() }).optional(),
});

/** A step of this round's plan that an earlier round never began. */
export const carriedStep = z.object({ step: z.int().positive(), from: stepName.omit({ title: true }) });

/**
 * What a check's output says of tests. `isRed`: they failed as they were meant to. `passedNames` are those that pass of
 * the tests that were red, and `null` if the runner does not name all that pass. Some runners count only packages.
 */
export const testRun = z.object({
  isRed: z.boolean(),
  passed: z.int(),
  failed: z.int(),
  skipped: z.int(),
  isCounted: z.boolean(),
  failedNames: z.array(z.string()),
  passedNames: z.array(z.string()).nullable(),
  /** Without `passedNames`: the tests that were red and cannot have run, so that no count speaks for them. */
  absentNames: z.array(z.string()).optional(),
});

/** What a review said against the work, masked. */
export const concern = z.object({ kind: z.string(), text: z.string(), paths: paths.optional() });

/** Finished work that was judged from its merge base with `revision`, which is `commit`. */
export const branch = z.object({
  revision: z.string(),
  commit: z.string(),
  /** Without one, the round's plan is planrelay's own: one step for all the work, and the checks as Final acceptance. */
  hasPlan: z.boolean(),
  /** The plan's file, if the base had it with another text, and the keys of the config that may have been loosened. */
  editedPlan: z.string().optional(),
  editedConfig: z.array(z.string()),
  /** When no check was given: the project's own commands. */
  offeredChecks: z.array(z.string()).optional(),
});

export const agentHaltCause = z.enum(['needs_decision', 'blocked', 'agent_failed', 'no_progress', 'git_changed']);

export type FolderState = z.infer<typeof folderState>;
export type Baseline = z.infer<typeof baseline>;
export type Discard = z.infer<typeof discard>;
export type Settings = z.infer<typeof settings>;
export type CheckRecord = z.infer<typeof checkRecord>;
export type Amendment = z.infer<typeof amendment>;
export type AgentHaltCause = z.infer<typeof agentHaltCause>;
export type StepName = z.infer<typeof stepName>;
export type OwedStep = z.infer<typeof owedStep>;
export type CarriedStep = z.infer<typeof carriedStep>;
export type TestRun = z.infer<typeof testRun>;
export type Branch = z.infer<typeof branch>;
export type Concern = z.infer<typeof concern>;
