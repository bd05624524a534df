import type { Questions } from '../../documents/questions/schema.js';
import { PlanrelayError } from '../../errors.js';
import { MESSAGES, STATE_DIRECTORY } from '../../workspace/state-files.js';
import type { RunState } from '../state.js';
import { actionFor, sendingOf } from './actions.js';
import type { Decision } from './decision.js';
import { end } from './ending.js';
import { type Facts, performedOf } from './facts.js';
import type { LoadRequest } from './request.js';

/**
 * The reply to the architect's questions is written once the person has answered, and has said whether its commands may
 * run. `approval` is what a risky command still waits for.
 */
export function decideQuestions(
  state: RunState | null,
  facts: Facts,
  { message, answers = [], runCommands }: LoadRequest,
  questions: Questions,
  approval: Decision | undefined,
): Decision {
  if (performedOf(facts, 'write-answers').length > 0) {
    return end(state, facts, {
      questions,
      action: sendingOf('answers_ready', `${STATE_DIRECTORY}/${MESSAGES.answers}`),
    });
  }
  const wanted = questions.questions.length;
  if (answers.length !== wanted) {
    if (answers.length === 0) return end(state, facts, { questions, action: actionFor('questions_open') });
    throw new PlanrelayError('USAGE', `expected ${wanted} answers, got ${answers.length}`, {
      hint: 'give one --answer for each question, in order',
    });
  }
  const { commands = [] } = questions;
  if (commands.length > 0 && runCommands === undefined) {
    return end(state, facts, { questions, action: actionFor('commands_waiting') });
  }
  const toRun = runCommands ? commands : [];
  if (toRun.length > 0 && approval) return approval;
  return { type: 'write-answers', questions, answers, toRun, diagnostics: message.diagnostics };
}
