import { listPaths } from '../../text/paths/list-paths.js';
import type { ActionData, ActionReason } from '../decide/actions.js';
import { FINISH_THE_MERGE } from '../decide/guards.js';

/** The single thing to do now, worded for a command line. A host with other means words `reason` itself. */
export interface Action extends ActionData, Wording {}

interface Wording {
  /** What to run afterwards, if anything. */
  command: string | null;
  /** The same in words. */
  instruction: string;
}

export interface WordingContext {
  /** How a command starts. */
  invocation: string;
  /** The Files of the current step. */
  files?: string[] | null | undefined;
  /** The command that goes on with the round. */
  onward: 'next' | 'apply';
  /** Where the run belongs, such as `branch main`. */
  home?: string | undefined;
}

type Subject = ActionData & WordingContext;

const NOT_YOURS = 'if you did not make that change, leave it, stop and tell the person.';

const WORDINGS: Record<ActionReason, (subject: Subject) => Wording> = {
  no_run: (subject) => afterwards(subject, "copy the architect's plan", 'load'),
  accepted: () => say('look over the changes and commit them'),
  risky_commands: () => say('read those commands. To let them run, repeat the call with --allow-risky'),
  previewed: () => say('to write that and run the checks, repeat the call without --dry-run'),
  edits_due: (subject) => point(subject, 'run:', 'apply'),
  step_open: (subject) =>
    subject.step === null
      ? point(subject, 'run:', subject.onward)
      : afterwards(subject, `do step ${subject.step}`, subject.onward),
  manual_check: (subject) =>
    point(subject, 'do the manual check, then say what you saw:', 'next', ' --note "<what you saw>"'),
  unchanged: (subject) =>
    point(subject, `do step ${subject.step}. If it needs no change, say why:`, 'next', ' --note "<why>"'),
  interrupted: (subject) =>
    point(subject, "an agent's shell may be cutting the check short. In a terminal, run:", 'next'),
  check_failed: repair,
  outside_files: (subject) =>
    point(subject, `${NOT_YOURS} If it is yours and stays, say why:`, 'next', ' --note "<why>"'),
  forbidden_files: (subject) =>
    afterwards(subject, `${NOT_YOURS} If the edit is yours, take back your own lines by hand`, subject.onward),
  review_due: (subject) => point(subject, 'run:', 'review'),
  halted: (subject) => point(subject, 'to ask the architect for a new plan, run:', 'review'),
  review_ready: carry,
  questions_open: () => say('answer them: repeat the call at a terminal, or with one --answer for each question'),
  answers_ready: carry,
  message_invalid: carry,
  edits_mismatch: carry,
  preview_mismatch: () => say('to get the message for the architect, repeat the call without --dry-run'),
  not_a_message: () => say("copy the architect's whole reply and try again"),
  not_a_plan: () => say('give `run` a plan. A verdict goes to `load`'),
  verdict_without_run: () => say('ask the architect for a plan, and load that'),
  verdict_without_review: (subject) => point(subject, 'build one for the architect:', 'review'),
  wrong_review: (subject) => afterwards(subject, "copy the architect's reply to this run's latest message", 'load'),
  edited_after_review: (subject) => point(subject, 'build a new review for the architect:', 'review'),
  accepted_over_failure: () =>
    say('ask the architect for a fix plan or, to accept the failure, load the verdict again with --force'),
  wrong_branch: ({ home }) => say(`stop and ask the person to go back to ${home}`),
  merge_underway: () => say(FINISH_THE_MERGE),
  agent_failed: () => say('get the agent working, then run `drive` again: it goes on at this step'),
  error: () => say('stop and tell the person'),
};

export function wordAction(action: ActionData, context: WordingContext): Action {
  return { ...action, ...WORDINGS[action.reason]({ ...action, ...context }) };
}

/** What the person does with a message, short of loading the reply. */
export function describeCarrying({ message, attachments = [] }: ActionData): string {
  const attach = attachments.length > 0 ? `, attach ${attachments.join(' and ')}` : '';
  return `paste ${message} into the chat${attach}, copy the reply`;
}

/** Whoever applies a plan may have no agent, and the architect is then the only one who can repair it. */
function repair(subject: Subject): Wording {
  const { files, onward, invocation } = subject;
  const wayOut = onward === 'apply' ? ` (if you cannot, \`${invocation} review\` asks the architect)` : '';
  return afterwards(subject, `fix ${files?.length ? listPaths(files) : 'the cause'}${wayOut}`, onward);
}

function carry(subject: Subject): Wording {
  return afterwards(subject, describeCarrying(subject), 'load');
}

function afterwards(subject: Subject, first: string, name: string): Wording {
  return point(subject, `${first}, then run:`, name);
}

function point({ invocation }: Subject, lead: string, name: string, options = ''): Wording {
  const command = `${invocation} ${name}`;
  return { command, instruction: `${lead} ${command}${options}` };
}

function say(instruction: string): Wording {
  return { command: null, instruction };
}
