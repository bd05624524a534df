import { listPaths } from '../text/list-paths.js';
import { FILES, STATE_DIRECTORY } from './files.js';
import { activeStage, haltOf, phaseOf } from './progress.js';
import type { RunState } from './state.js';
import type { Work } from './work.js';

/** The single thing to do now. Later versions may add types. */
export interface Action {
  type:
    | 'approve_plan'
    | 'execute_step'
    | 'repair_step'
    | 'build_review'
    | 'send_review'
    | 'answer_questions'
    | 'send_answers'
    | 'done'
    | 'report_error';
  actor: 'executor' | 'person';
  /** The step to work on; `null` for Final acceptance. */
  step?: number | null;
  /** What to run afterwards, if anything. */
  command: string | null;
  /** The same in words. */
  instruction: string;
  /** A file, from the repository root, to paste into the chat. */
  message?: string;
  /** Files that must go with it. */
  attachments?: string[];
}

/** What the state of a run calls for. `work` is its current step. */
export function nextAction(state: RunState | null, work: Work | null, invocation: string): Action {
  const phase = phaseOf(state);
  if (phase === 'accepted') {
    return { type: 'done', actor: 'person', command: null, instruction: 'look over the changes and commit them' };
  }
  if (!state || phase === 'idle') {
    return { type: 'done', actor: 'person', ...followedBy("copy the architect's plan", `${invocation} load`) };
  }
  if (phase === 'in_review') {
    const attachments = state.round.review?.attachments ?? [];
    return sendAction('send_review', `${STATE_DIRECTORY}/${FILES.review}`, invocation, attachments);
  }
  if (!work) return reviewAction(invocation);
  const next = `${invocation} next`;
  if (work.halted === null) return stepAction(work, next);
  if (haltOf(activeStage(state.round))?.cause === 'interruptions') {
    const instruction = `an agent's shell may be cutting the check short. In a terminal, run: ${next}`;
    return { type: 'execute_step', actor: 'person', step: work.step, command: next, instruction };
  }
  const review = `${invocation} review`;
  const instruction = `to ask the architect for a new plan, run: ${review}`;
  return { type: 'build_review', actor: 'person', step: work.step, command: review, instruction };
}

export function reviewAction(invocation: string): Action {
  const command = `${invocation} review`;
  return { type: 'build_review', actor: 'executor', command, instruction: `run: ${command}` };
}

/** The person carries a message to the chat, and its answer back. */
export function sendAction(
  type: Action['type'],
  message: string,
  invocation: string,
  attachments: string[] = [],
): Action {
  const attach = attachments.length > 0 ? `, attach ${attachments.join(' and ')}` : '';
  const first = `paste ${message} into the chat${attach}, copy the reply`;
  return { type, actor: 'person', ...followedBy(first, `${invocation} load`), message, attachments };
}

function stepAction({ step, obstacle, files }: Work, next: string): Action {
  const act = (type: Action['type'], instruction: string): Action => ({
    type,
    actor: 'executor',
    step,
    command: next,
    instruction,
  });
  const notYours = 'if you did not make that change, leave it, stop and tell the person.';
  switch (obstacle?.kind) {
    case undefined:
      return act('execute_step', step === null ? `run: ${next}` : `do step ${step}, then run: ${next}`);
    case 'manual-check':
      return act('execute_step', `do the manual check, then say what you saw: ${next} --note "<what you saw>"`);
    case 'failure':
      return act('repair_step', `fix ${files?.length ? listPaths(files) : 'the cause'}, then run: ${next}`);
    case 'scope':
      return obstacle.forbidden.length > 0
        ? act('repair_step', `${notYours} If the edit is yours, take back your own lines by hand, then run: ${next}`)
        : act('repair_step', `${notYours} If it is yours and stays, say why: ${next} --note "<why>"`);
  }
}

function followedBy(first: string, command: string): Pick<Action, 'command' | 'instruction'> {
  return { command, instruction: `${first}, then run: ${command}` };
}
