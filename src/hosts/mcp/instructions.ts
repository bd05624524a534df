import type { RunReport } from '../../engine/report/report.js';
import type { Explanation } from '../../errors.js';
import type { ActionReason } from '../../run/decide/actions.js';
import { isForThePerson, type WordedNotice } from '../../run/notices/notice.js';
import { listPaths } from '../../text/paths/list-paths.js';
import type { Call } from './call.js';

/** What an instruction is made from. `onward` is the tool that goes on with the round. */
type Subject = RunReport & { onward: 'apply' | 'next' };

const NO_EDITOR =
  'If you cannot edit files, call `review`, and answer it with REVISE and a fix plan that holds the code';
const NOT_YOURS = 'if you did not make that change, leave it and call `next` with `askPerson`.';
const NEW_PLAN = 'call `load` with a plan. To write one, first call `read` with the `goal`';
const NOT_ARCHITECT = 'If another chat is the architect, stop and tell the person to paste';

/** For a reason that is `null`, the words of the command line are passed on to the person. */
const INSTRUCTIONS: Record<ActionReason, ((subject: Subject) => string) | null> = {
  no_run: () => `no run is open. To start one, ${NEW_PLAN}`,
  accepted: null,
  risky_commands: () => 'stop, or call `load` with a plan that does without those commands',
  previewed: null,
  edits_due: () => 'call `apply`',
  step_open: ({ action: { step }, onward }) => {
    if (step === null) return `call \`${onward}\``;
    if (onward === 'apply') return `do step ${step}, then call \`apply\`. ${NO_EDITOR}`;
    return `if the plan holds its code as edits, call \`apply\`, which writes it. Otherwise do step ${step}, then call \`next\``;
  },
  manual_check: () => 'do the manual check, or ask the person to, then call `next` with what was seen as `note`',
  unchanged: ({ action, onward }) =>
    `do step ${action.step}, then call \`${onward}\`. If it needs no change, call \`next\` with the reason as \`note\``,
  interrupted: ({ action }) =>
    `STOP. Tell the person: this host may be cutting the check short. In a terminal, they can run: ${action.command}`,
  check_failed: ({ work, onward }) =>
    `fix ${work?.files?.length ? listPaths(work.files) : 'the cause'}, then call \`${onward}\`. ${NO_EDITOR}`,
  outside_files: () => `${NOT_YOURS} If it is yours and stays, call \`next\` with the reason as \`note\``,
  forbidden_files: ({ onward }) =>
    `${NOT_YOURS} If the edit is yours, take back your own lines, then call \`${onward}\``,
  review_due: () => 'call `review`',
  halted: () => 'STOP. Tell the person that the step is halted. If they want a new plan, call `review`',
  review_ready: (subject) => {
    const { message, attachments = [] } = subject.action;
    const patch =
      attachments.length > 0 ? ' Its diff is long: read all of it, by `read` with `patchPage` 1 and on.' : '';
    const files = [message, ...attachments].join(' and ');
    return `as the architect, judge the review and call \`load\` with your findings and verdict.${patch} ${NOT_ARCHITECT} ${files} there`;
  },
  questions_open: () =>
    'ask the person the questions here in the chat, get the files and searches with `read`, then call `load` with your plan or verdict',
  answers_ready: null,
  message_invalid: correct,
  edits_mismatch: correct,
  preview_mismatch: null,
  not_a_message: () => 'call `load` with the whole text of a plan or a verdict. `read` with a `goal` shows their forms',
  not_a_plan: null,
  verdict_without_run: () => NEW_PLAN,
  verdict_without_review: () => 'call `review`, and judge what it returns',
  wrong_review: () => 'call `review`, judge what it returns, and repeat its id in your verdict',
  edited_after_review: () => 'call `review` again, and judge what it returns',
  accepted_over_failure: () => 'call `load` with REVISE and a fix plan',
  wrong_branch: null,
  merge_underway: null,
  agent_failed: null,
  error: null,
};

const AFTER_ERRORS: Partial<Record<Explanation['code'], string>> = {
  NO_RUN: NEW_PLAN,
  RUN_OPEN:
    'call `status` and finish that run. To change its plan, call `review`, and answer it with REVISE and the new plan. Only the person can end it, with `planrelay abort` in a terminal',
  LOCKED: 'wait a little, then call `status`',
  ABORTED: 'call `status`',
  NOT_A_REPOSITORY:
    "STOP. Tell the person: in this host's settings for the server, put the full path of the project's git repository after `mcp` in the arguments, then restart the host",
};

const ASK_THE_PERSON = /^stop and (?:ask|tell) the person/;

/** The next action of a report, worded for tools. */
export function instructionFor(report: RunReport, { invocation }: Call): string {
  const { reason, command, instruction } = report.action;
  const onward = command === `${invocation} apply` ? 'apply' : 'next';
  return INSTRUCTIONS[reason]?.({ ...report, onward }) ?? forThePerson(instruction);
}

export function instructionAfter({ code, hint }: Explanation, invocation: string): string {
  return (AFTER_ERRORS[code] ?? forThePerson(hint)).replaceAll('`planrelay ', () => `\`${invocation} `);
}

/** A notice that names an option of the command line is not for the model to follow. */
export function addressNotice(notice: WordedNotice): WordedNotice {
  return isForThePerson(notice) ? { ...notice, text: `For the person: ${notice.text}` } : notice;
}

export function forThePerson(instruction: string): string {
  return ASK_THE_PERSON.test(instruction) ? instruction : `STOP. Tell the person: ${instruction}`;
}

function correct({ action }: Subject): string {
  return `as the architect, call \`load\` with the whole corrected message. ${NOT_ARCHITECT} ${action.message} there`;
}
