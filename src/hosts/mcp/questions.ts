import { isDeepStrictEqual } from 'node:util';
import { buildReview } from '../../engine/commands/build-review.js';
import { loadMessage } from '../../engine/commands/load-message.js';
import { nextStep } from '../../engine/commands/next-step.js';
import { type ReviewBranchOptions, reviewBranch } from '../../engine/commands/review-branch.js';
import { undoRun } from '../../engine/commands/undo-run.js';
import type { PlanOptions } from '../../engine/options.js';
import type { RunReport } from '../../engine/report/report.js';
import { saveStateFile } from '../../run/store/state-directory.js';
import { describeFailure, describeRisks, placeOf } from '../../run/wording/describe-work.js';
import { printableLine } from '../../text/printable.js';
import type { Call, Choice, Question } from './call.js';

/** The person cannot copy a tool's argument from the chat, so a message that waits for them is saved. */
const WAITING_MESSAGE = 'waiting.md';

/** A choice about a step, with the command that makes it in a terminal. */
type StepChoice = Choice & { command: string };

/** What the person may overrule of a message that was refused. */
export function questionOnMessage(report: RunReport, message: string): Question | undefined {
  const loading = async ({ cwd, invocation }: Call) =>
    `${invocation} load ${await saveStateFile(cwd, WAITING_MESSAGE, message)}`;
  const { action, notices } = report;
  if (action.reason === 'risky_commands') {
    return questionOnRisks(report, (options) => loadMessage(message, { ...options, runCommands: true }), loading);
  }
  if (action.reason !== 'accepted_over_failure') return undefined;
  return {
    message: notices.map(printableLine).join('\n'),
    choices: [
      { label: 'Do not accept' },
      { label: 'Accept the work with its failure', act: (call) => acceptFailure(call, message) },
    ],
    atTerminal: async (call) => `\`${await loading(call)} --force\` accepts the failure`,
  };
}

/** The same for the checks of a branch. */
export function questionOnBranch(report: RunReport, branch: ReviewBranchOptions): Question | undefined {
  if (report.action.reason !== 'risky_commands') return undefined;
  const command = async ({ invocation }: Call) => `${invocation} review --base <revision> --check <command>`;
  return questionOnRisks(report, (options) => reviewBranch({ ...options, ...branch }), command);
}

/** `repeat` makes the call again, and may run only the commands that the person has seen. */
function questionOnRisks(
  { risks = [] }: RunReport,
  repeat: (options: PlanOptions) => Promise<RunReport>,
  command: (call: Call) => Promise<string>,
): Question {
  const allowRisky = async (now: unknown) => isDeepStrictEqual(now, risks);
  return {
    message: `These commands are irreversible or reach outside the repository.\n\n${describeRisks(risks)}`,
    choices: [
      { label: 'Do not run them' },
      { label: 'Let these commands run', act: (call) => repeat({ ...call, allowRisky }) },
    ],
    atTerminal: async (call) => `\`${await command(call)}\` shows those commands and asks for approval`,
  };
}

/** `force` would also pass over a file that was edited while the person was asked. */
async function acceptFailure(call: Call, message: string): Promise<RunReport> {
  const report = await loadMessage(message, call);
  return report.action.reason === 'accepted_over_failure' ? loadMessage(message, { ...call, force: true }) : report;
}

/** What the person may decide about the current step. */
export function questionOnStep(report: RunReport): Question | undefined {
  const { work, steps, action } = report;
  if (action.type === 'report_error') return undefined;
  if (!work) return questionOnOwedCheck(report);
  const { obstacle, halted } = work;
  const place = placeOf(work.step, steps.length);
  const strays = obstacle?.kind === 'scope' ? [...obstacle.forbidden, ...obstacle.outside] : [];
  const choices: StepChoice[] = [
    ...(halted ? [RETRY] : []),
    ...(obstacle?.kind === 'failure' ? [EXPECT, WAIVE] : []),
    ...(strays.length > 0 ? [adopting(strays)] : []),
    REPLAN,
    SKIP,
    UNDO,
  ];
  return {
    message: [
      `The run is at ${place}${work.step === null ? '' : `: ${printableLine(work.title)}`}`,
      ...(halted ? [`It is halted: ${printableLine(halted)}`] : []),
      ...(obstacle?.kind === 'failure' ? [describeFailure({ ...obstacle.check, output: '' }, place)] : []),
      ...(strays.length > 0
        ? ['Changes to these files block it:', ...strays.map((path) => `  ${printableLine(path)}`)]
        : []),
    ].join('\n'),
    ...offer(choices),
  };
}

/** A check of an earlier round blocks no step, and can be corrected or waived once the round is finished. */
function questionOnOwedCheck({ reasonsAgainst, phase }: RunReport): Question | undefined {
  const owed = reasonsAgainst.find(({ kind }) => kind === 'check-owed');
  return owed && phase !== 'accepted' ? { message: owed.text, ...offer([EXPECT, WAIVE]) } : undefined;
}

function offer(choices: StepChoice[]): Omit<Question, 'message'> {
  return {
    choices: [{ label: 'Change nothing' }, ...choices],
    atTerminal: async ({ invocation }) =>
      choices.map(({ label, command }) => `\`${invocation} ${command}\` (${label.toLowerCase()})`).join(', or '),
  };
}

const RETRY: StepChoice = {
  label: 'Try again',
  command: 'next --retry',
  act: (call) => nextStep({ ...call, retry: true }),
};
const EXPECT: StepChoice = {
  label: 'Correct the expected result',
  command: 'next --expect "<result>"',
  needs: 'the right result, such as "prints 42"',
  act: (call, expect) => nextStep({ ...call, expect }),
};
const WAIVE: StepChoice = {
  label: 'Waive the failed check',
  command: 'next --waive "<why>"',
  needs: 'why it need not hold',
  act: (call, waive) => nextStep({ ...call, waive }),
};
const REPLAN: StepChoice = { label: 'Ask the architect for a new plan', command: 'review', act: buildReview };
const SKIP: StepChoice = {
  label: 'Skip this step',
  command: 'next --skip',
  act: (call) => nextStep({ ...call, skip: true }),
};
const UNDO: StepChoice = { label: 'Put the files back to the start of this step', command: 'undo', act: undoRun };

function adopting(adopt: string[]): StepChoice {
  return {
    label: 'Keep those changes as my own edits',
    command: 'next --adopt <paths>',
    act: (call) => nextStep({ ...call, adopt }),
  };
}
