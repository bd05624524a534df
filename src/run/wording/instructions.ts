import { listPaths } from '../../text/paths/list-paths.js';
import type { ActionData, ActionReason } from '../decide/actions.js';
import { FINISH_THE_MERGE } from '../decide/guards.js';

/** The single thing to do now, in words. A host with other means words `reason` itself. */
export interface WordedAction extends ActionData, Wording {}

interface Wording {
  /** What to run afterwards, if anything. */
  command: string | null;
  /** The same in words. */
  instruction: string;
}

interface WordingContext {
  /** Whether the reader runs commands, or calls the tools of the MCP server. */
  means: 'shell' | 'tools';
  /** How a command starts. */
  invocation: string;
  /** The Files of the current step. */
  files?: string[] | null | undefined;
  /** The command that goes on with the round. */
  onward: 'next' | 'apply';
  /** The command that takes the architect's reply. */
  taker: 'load' | 'apply';
  /** Where the run belongs, such as `branch main`. */
  home?: string | undefined;
}

type Subject = ActionData & WordingContext;

/** The words for a shell and for tools. Where tools have none, the model passes those for the shell on to the person. */
type Wordings = { shell: (subject: Subject) => Wording; tools?: (subject: Subject) => string };

export const NEW_PLAN_BY_TOOLS = 'call `load` with a plan. To write one, first call `read` with the `goal`';
const NOT_YOURS = 'if you did not make that change, leave it';
const TELL = `${NOT_YOURS}, stop and tell the person.`;
const ASK = `${NOT_YOURS} and call \`next\` with \`askPerson\`.`;
const NO_EDITOR =
  'If you cannot edit files, call `review`, and answer it with REVISE and a fix plan that holds the code';
const NOT_ARCHITECT = 'If another chat is the architect, stop and tell the person to paste';

const TO_CORRECT: Wordings = {
  shell: carry,
  tools: ({ message }) =>
    `as the architect, call \`load\` with the whole corrected message. ${NOT_ARCHITECT} ${message} there`,
};

const WORDINGS: Record<ActionReason, Wordings> = {
  no_run: {
    shell: (subject) => afterwards(subject, "copy the architect's plan", 'apply'),
    tools: () => `no run is open. To start one, ${NEW_PLAN_BY_TOOLS}`,
  },
  accepted: { shell: () => say('look over the changes and commit them') },
  risky_commands: {
    shell: () => say('read those commands. To let them run, repeat the call with --allow-risky'),
    tools: () => 'stop, or call `load` with a plan that does without those commands',
  },
  declined: { shell: () => say('ask the architect for another plan') },
  previewed: { shell: () => say('to write that and run the checks, repeat the call without --dry-run') },
  edits_due: { shell: (subject) => point(subject, 'run:', 'apply'), tools: () => 'call `apply`' },
  step_open: {
    shell: (subject) =>
      subject.step === null
        ? point(subject, 'run:', subject.onward)
        : afterwards(subject, `do step ${subject.step}`, subject.onward),
    tools: ({ step, onward }) => {
      if (step === null) return `call \`${onward}\``;
      if (onward === 'apply') return `do step ${step}, then call \`apply\`. ${NO_EDITOR}`;
      return `if the plan holds its code as edits, call \`apply\`, which writes it. Otherwise do step ${step}, then call \`next\``;
    },
  },
  manual_check: {
    shell: (subject) =>
      point(subject, 'do the manual check, then say what you saw:', 'next', ' --note "<what you saw>"'),
    tools: () => 'do the manual check, or ask the person to, then call `next` with what was seen as `note`',
  },
  unchanged: {
    shell: (subject) =>
      point(subject, `do step ${subject.step}. If it needs no change, say why:`, 'next', ' --note "<why>"'),
    tools: ({ step }) =>
      `do step ${step}, then call \`next\`. If it needs no change, call \`next\` with the reason as \`note\``,
  },
  interrupted: {
    shell: (subject) => point(subject, "an agent's shell may be cutting the check short. In a terminal, run:", 'next'),
    tools: ({ invocation }) =>
      forThePerson(`this host may be cutting the check short. In a terminal, they can run: ${invocation} next`),
  },
  command_interrupted: {
    shell: (subject) =>
      point(
        subject,
        `the command may have run in part, so look at the files. \`${subject.invocation} undo\` takes the step back. To let the command run again, run:`,
        'next',
        ' --retry',
      ),
  },
  check_failed: {
    shell: repair,
    tools: (subject) => `${fix(subject)}, then call \`${subject.onward}\`. ${NO_EDITOR}`,
  },
  outside_files: {
    shell: (subject) => point(subject, `${TELL} If it is yours and stays, say why:`, 'next', ' --note "<why>"'),
    tools: () => `${ASK} If it is yours and stays, call \`next\` with the reason as \`note\``,
  },
  forbidden_files: {
    shell: (subject) =>
      afterwards(subject, `${TELL} If the edit is yours, take back your own lines by hand`, subject.onward),
    tools: ({ onward }) => `${ASK} If the edit is yours, take back your own lines, then call \`${onward}\``,
  },
  review_due: { shell: (subject) => point(subject, 'run:', 'review'), tools: () => 'call `review`' },
  halted: {
    shell: (subject) => point(subject, 'to ask the architect for a new plan, run:', 'review'),
    tools: () => 'STOP. Tell the person that the step is halted. If they want a new plan, call `review`',
  },
  review_ready: {
    shell: carry,
    tools: ({ message, attachments = [] }) => {
      const patch =
        attachments.length > 0 ? ' Its diff is long: read all of it, by `read` with `patchPage` 1 and on.' : '';
      const files = [message, ...attachments].join(' and ');
      return `as the architect, judge the review and call \`load\` with your findings and verdict.${patch} ${NOT_ARCHITECT} ${files} there`;
    },
  },
  questions_open: {
    shell: () => say('answer them: repeat the call at a terminal, or with one --answer for each question'),
    tools: () =>
      'ask the person the questions here in the chat, get the files and searches with `read`, run the commands with `run`, then call `load` with your plan or verdict',
  },
  commands_waiting: {
    shell: () =>
      say('read those commands. To run them, give the same message to `apply`, or repeat the call at a terminal'),
    tools: () => 'call `run` with those commands, and get any files and searches with `read`',
  },
  answers_ready: {
    shell: carry,
    tools: ({ message }) => `as the architect, go on with your plan or verdict. ${NOT_ARCHITECT} ${message} there`,
  },
  message_invalid: TO_CORRECT,
  edits_mismatch: TO_CORRECT,
  preview_mismatch: { shell: () => say('to get the message for the architect, repeat the call without --dry-run') },
  not_a_message: {
    shell: () => say("copy the architect's whole reply and try again"),
    tools: () => 'call `load` with the whole text of a plan or a verdict. `read` with a `goal` shows their forms',
  },
  not_a_plan: { shell: () => say('give `run` a plan. A verdict goes to `load`') },
  verdict_without_run: {
    shell: () => say('ask the architect for a plan, and load that'),
    tools: () => NEW_PLAN_BY_TOOLS,
  },
  verdict_without_review: {
    shell: (subject) => point(subject, 'build one for the architect:', 'review'),
    tools: () => 'call `review`, and judge what it returns',
  },
  wrong_review: {
    shell: (subject) => afterwards(subject, "copy the architect's reply to this run's latest message", subject.taker),
    tools: () => 'call `review`, judge what it returns, and repeat its id in your verdict',
  },
  edited_after_review: {
    shell: (subject) => point(subject, 'build a new review for the architect:', 'review'),
    tools: () => 'call `review` again, and judge what it returns',
  },
  accepted_over_failure: {
    shell: () => say('ask the architect for a fix plan or, to accept the failure, give the verdict again with --force'),
    tools: () => 'call `load` with REVISE and a fix plan',
  },
  wrong_branch: forBoth(({ home }) => `stop and ask the person to go back to ${home}`),
  merge_underway: forBoth(() => FINISH_THE_MERGE),
  agent_failed: { shell: () => say('get the agent working, then run `drive` again: it goes on at this step') },
  error: forBoth(() => 'stop and tell the person'),
};

export function wordAction(action: ActionData, context: WordingContext): WordedAction {
  const { shell, tools } = WORDINGS[action.reason];
  const subject = { ...action, ...context };
  if (context.means === 'shell') return { ...action, ...shell(subject) };
  return { ...action, ...say(tools?.(subject) ?? forThePerson(shell(subject).instruction)) };
}

export function forThePerson(instruction: string): string {
  return `STOP. Tell the person: ${instruction}`;
}

function forBoth(word: (subject: Subject) => string): Wordings {
  return { shell: (subject) => say(word(subject)), tools: word };
}

/** What the person does with a message, short of loading the reply. */
export function describeCarrying({ message, attachments = [] }: ActionData): string {
  const attach = attachments.length > 0 ? `, attach ${attachments.join(' and ')}` : '';
  return `paste ${message} into the chat${attach}, copy the reply`;
}

/** Whoever applies a plan may have no agent, and the architect is then the only one who can repair it. */
function repair(subject: Subject): Wording {
  const { onward, invocation } = subject;
  const wayOut = onward === 'apply' ? ` (if you cannot, \`${invocation} review\` asks the architect)` : '';
  return afterwards(subject, `${fix(subject)}${wayOut}`, onward);
}

function fix({ files }: Subject): string {
  return `fix ${files?.length ? listPaths(files) : 'the cause'}`;
}

function carry(subject: Subject): Wording {
  return afterwards(subject, describeCarrying(subject), subject.taker);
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
