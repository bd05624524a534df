import * as z from 'zod';
import { renderQuestions } from '../../documents/questions/render.js';
import { applyPlan } from '../../engine/commands/apply-plan.js';
import { buildReview } from '../../engine/commands/build-review.js';
import { loadMessage } from '../../engine/commands/load-message.js';
import { nextStep } from '../../engine/commands/next-step.js';
import { readStatus } from '../../engine/commands/read-status.js';
import { reviewBranch } from '../../engine/commands/review-branch.js';
import type { RunReport } from '../../engine/report/report.js';
import type { Call, CallResult } from './call.js';
import type { Host } from './host.js';
import { questionOnBranch, questionOnMessage, questionOnStep } from './questions.js';
import { readPatchPage, readWanted } from './read.js';
import { resultOf, stillWorking } from './results.js';

const READS = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
/** It runs nothing itself, but replaces the plan, and an ACCEPT ends the run and with it `undo`. */
const LOADS = { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false };
/** A plan's commands can do whatever the person can. */
const RUNS_COMMANDS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

const texts = z.array(z.string().refine((text) => text.trim() !== '', 'it is blank'));

const optional = <Schema extends z.ZodType>(schema: Schema, description: string) =>
  schema.optional().describe(description);

export function addTools(host: Host): void {
  host.addReader(
    'read',
    {
      title: 'Read the project',
      description:
        "Shows files and search results from the repository, with secrets masked and ignored files left out. Begin a new task with `goal`: that adds the code that it points to, the plan's format, the project's test commands, its instructions and its file tree.",
      annotations: READS,
      input: {
        goal: optional(z.string().trim(), 'What the person wants done. Give it once, at the start.'),
        files: optional(texts, 'From the repository root: files, folders, globs, `path:10-60` or `path#name`.'),
        searches: optional(texts, 'Plain text to look for in every file.'),
        patchPage: optional(z.int().min(1), 'Alone: a page, from 1, of a diff that was too long for the review.'),
        page: optional(z.string(), 'Alone: the next page of a long result, as that result names it.'),
      },
      fault: ({ goal, files = [], searches = [], patchPage, page }) => {
        const wishes = [goal || files.length + searches.length, patchPage, page].filter(Boolean).length;
        if (wishes === 0) return 'give `goal`, `files` or `searches`';
        return wishes > 1 ? 'give `page` or `patchPage` in a call of its own' : undefined;
      },
    },
    async (call, { page, patchPage, ...wanted }) => {
      if (page) return host.pages.read(page);
      return patchPage ? readPatchPage(call, patchPage) : readWanted(call, wanted);
    },
  );

  host.addWriter(
    'run',
    {
      title: 'Run commands',
      description:
        'Runs shell commands at the repository root, to find a cause before you plan. Returns each exit code, the output with secrets masked, the files that changed, and the code at the places that a failure names. Changes belong in a plan, where they are checked and can be undone.',
      annotations: RUNS_COMMANDS,
      input: { commands: texts.min(1).describe('Each runs in a fresh bash, and must end by itself.') },
    },
    async (call, { commands }) => {
      const message = renderQuestions({ questions: [], files: [], commands: commands.map((each) => each.trim()) });
      const report = await loadMessage(message, { ...call, runCommands: true });
      return { report, question: questionOnMessage(report, message) };
    },
  );

  host.addWriter(
    'load',
    {
      title: 'Load a plan or a verdict',
      description:
        "Takes the architect's whole message: an Implementation Plan, or a verdict on the review, with its fix plan if it has one. It changes no file of the project and runs nothing, but `apply`, `next` and `review` then run the plan's commands.",
      annotations: LOADS,
      input: { message: z.string().describe('The whole markdown text, not a path.') },
    },
    async (call, { message }) => {
      const report = await loadMessage(message, call);
      return { report, question: questionOnMessage(report, message) };
    },
  );

  host.addWriter(
    'apply',
    {
      title: 'Apply the plan',
      description:
        "Writes the loaded plan's own code step by step, runs each step's `Execute` commands and checks, and returns the review. It stops at a step that fails or has no code, and goes on from there when called again.",
      annotations: RUNS_COMMANDS,
      input: {},
    },
    async (call) => askingIfHalted(await applyPlan(null, call)),
  );

  host.addWriter(
    'next',
    {
      title: 'Verify the step',
      description:
        "Call it when you have done the current step yourself. It runs the step's checks, and shows the next step if they hold. Three failures halt the step.",
      annotations: RUNS_COMMANDS,
      input: {
        note: optional(z.string(), 'Why a file outside the step changed, why none did, or what a manual check showed.'),
        askPerson: optional(
          z.boolean(),
          'Alone: in place of verifying, ask the person what to do about this step. Only they can skip or undo it, correct or waive a check, or keep a change as their own.',
        ),
      },
      fault: ({ note, askPerson }) => (note && askPerson ? 'give `note` or `askPerson`, not both' : undefined),
    },
    async (call, { note, askPerson }) => {
      if (!askPerson) return askingIfHalted(await nextStep({ ...call, note }));
      const report = await readStatus(call);
      return { report, question: questionOnStep(report) };
    },
  );

  host.addWriter(
    'review',
    {
      title: 'Build the review',
      description:
        'Returns the Code Review Request for the run as it stands: the diff and the results of the checks. It runs checks that are out of date. With `base`, it reviews the branch, and needs no plan. Answer it through `load`.',
      annotations: RUNS_COMMANDS,
      input: {
        note: optional(z.string(), 'Something to tell the reviewer. It is shown as a claim.'),
        recheck: optional(z.boolean(), 'Run the checks of finished steps again.'),
        withPlan: optional(z.boolean(), 'Include the plan, if you have not seen it.'),
        base: optional(z.string(), 'Review all work since the merge base with this revision, such as `main`.'),
        goal: optional(z.string(), "With `base`: what the work is for. Default: the commits' messages."),
        checks: optional(texts, 'With `base`: commands that must succeed.'),
      },
      fault: ({ base, goal, checks }) =>
        base === undefined && (goal || checks) ? '`goal` and `checks` need `base`' : undefined,
    },
    async (call, { note, recheck, withPlan, base, goal, checks }) => {
      if (base === undefined) return { report: await buildReview({ ...call, note, recheck, withPlan }) };
      const report = await reviewBranch({ ...call, base, goal, checks, note });
      return { report, question: questionOnBranch(report, { base, goal, checks, note }) };
    },
  );

  host.addReader(
    'status',
    {
      title: 'Show where the run stands',
      description: 'Shows the current step, or the review that is waiting, and the next action.',
      annotations: READS,
      input: {},
    },
    async (call) => (host.turns.isWorking(call) ? stillWorking(call) : resultOf(call, await statusOf(call))),
  );

  host.addWaiter(
    'wait',
    {
      title: 'Wait for the result',
      description: 'Waits for the result of a call that answered that it is still working. It starts nothing.',
      annotations: READS,
      input: {},
    },
    (call) => host.turns.resume(call, () => statusOf(call)),
  );
}

async function statusOf(call: Call): Promise<CallResult> {
  return { report: await readStatus(call) };
}

function askingIfHalted(report: RunReport): CallResult {
  return { report, question: report.work?.halted ? questionOnStep(report) : undefined };
}
