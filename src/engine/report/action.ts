import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Questions } from '../../documents/questions/schema.js';
import { unlessMissing } from '../../errors.js';
import type { Ending } from '../../run/decide/decision.js';
import type { Risk } from '../../run/decide/request.js';
import type { WordedAction } from '../../run/wording/instructions.js';

/** The single thing to do now. Its `type` tells what comes with it. `markdown` is the text of the file `message`. */
export type Action = WordedAction &
  (
    | { type: 'send_review' | 'send_answers'; markdown: string }
    | { type: 'report_error'; markdown?: string }
    | { type: 'answer_questions'; questions: Questions['questions']; markdown?: never }
    | { type: 'approve_plan'; risks: Risk[]; markdown?: never }
    | { type: 'execute_step' | 'repair_step' | 'build_review' | 'done'; markdown?: never }
  );

/** Adds to an action what its type calls for. */
export async function completeAction(action: WordedAction, ending: Ending, root: string): Promise<Action> {
  const { type, message } = action;
  const markdown = message && (await readFile(path.join(root, message), 'utf8').catch(unlessMissing));
  switch (type) {
    case 'send_review':
    case 'send_answers':
      return { ...action, type, markdown: markdown ?? '' };
    case 'report_error':
      return { ...action, type, ...(markdown && { markdown }) };
    case 'answer_questions':
      return { ...action, type, questions: ending.questions?.questions ?? [] };
    case 'approve_plan':
      return { ...action, type, risks: ending.risks ?? [] };
    default:
      return { ...action, type };
  }
}
