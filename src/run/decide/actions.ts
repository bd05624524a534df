/** Every reason for an action, with the action's type and whose turn it is. */
const ACTIONS = {
  no_run: ['done', 'person'],
  accepted: ['done', 'person'],
  risky_commands: ['approve_plan', 'person'],
  commands_waiting: ['approve_plan', 'person'],
  declined: ['approve_plan', 'person'],
  previewed: ['approve_plan', 'person'],
  edits_due: ['execute_step', 'executor'],
  step_open: ['execute_step', 'executor'],
  manual_check: ['execute_step', 'executor'],
  unchanged: ['execute_step', 'executor'],
  interrupted: ['execute_step', 'person'],
  command_interrupted: ['execute_step', 'person'],
  check_failed: ['repair_step', 'executor'],
  outside_files: ['repair_step', 'executor'],
  forbidden_files: ['repair_step', 'executor'],
  review_due: ['build_review', 'executor'],
  halted: ['build_review', 'person'],
  review_ready: ['send_review', 'person'],
  questions_open: ['answer_questions', 'person'],
  answers_ready: ['send_answers', 'person'],
  message_invalid: ['report_error', 'person'],
  edits_mismatch: ['report_error', 'person'],
  preview_mismatch: ['report_error', 'person'],
  not_a_message: ['report_error', 'person'],
  not_a_plan: ['report_error', 'person'],
  verdict_without_run: ['report_error', 'person'],
  verdict_without_review: ['report_error', 'person'],
  wrong_review: ['report_error', 'person'],
  edited_after_review: ['report_error', 'person'],
  accepted_over_failure: ['report_error', 'person'],
  wrong_branch: ['report_error', 'person'],
  merge_underway: ['report_error', 'person'],
  agent_failed: ['report_error', 'person'],
  error: ['report_error', 'person'],
} as const;

/** Why an action is due. Later versions may add reasons. */
export type ActionReason = keyof typeof ACTIONS;

/** The single thing to do now, before a host has put it into words. Later versions may add types. */
export interface ActionData {
  type: (typeof ACTIONS)[ActionReason][0];
  actor: 'executor' | 'person';
  reason: ActionReason;
  /** The step to work on; `null` for Final acceptance. */
  step?: number | null;
  /** A file, from the repository root, to paste into the chat. */
  message?: string;
  /** Files that must go with it. */
  attachments?: string[];
}

/** What a host answers when it cannot wait any longer for a call's own action. No report has it. */
export const WHILE_WORKING = { type: 'wait', actor: 'executor', reason: 'still_working' } as const;

export function actionFor(reason: ActionReason, details: Pick<ActionData, 'step'> = {}): ActionData {
  const [type, actor] = ACTIONS[reason];
  return { type, actor, reason, ...details };
}

/** The person carries a message to the chat, and its answer back. */
export function sendingOf(reason: ActionReason, message: string, attachments: string[] = []): ActionData {
  return { ...actionFor(reason), message, attachments };
}
