import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Questions } from '../../documents/questions/schema.js';
import { unlessMissing } from '../../errors.js';
import type { Ending } from '../../run/decide/decision.js';
import type { Risk } from '../../run/decide/request.js';
import type { Work } from '../../run/progress/stage-work.js';
import type { WordedAction } from '../../run/wording/instructions.js';

/**
 * The single thing to do now. `markdown` is the text of the file `message`. TypeScript does not narrow a report by
 * `report.action.type`, so the action itself holds all that its `type` calls for.
 */
export type Action = WordedAction &
  (
    | { type: 'send_review' | 'send_answers'; message: string; markdown: string; attachments: string[] }
    | { type: 'report_error'; markdown?: string }
    | { type: 'answer_questions'; questions: Questions['questions']; markdown?: never }
    | { type: 'approve_plan'; risks: Risk[]; markdown?: never }
    | { type: 'execute_step' | 'repair_step'; work: Work; markdown?: never }
    | { type: 'build_review' | 'done'; markdown?: never }
  );

/** Adds to an action what its type calls for. */
export async function completeAction(
  action: WordedAction,
  ending: Ending,
  work: Work | null,
  root: string,
): Promise<Action> {
  const { type, message = '', attachments = [] } = action;
  const markdown = message && (await readFile(path.join(root, message), 'utf8').catch(unlessMissing));
  switch (type) {
    case 'send_review':
    case 'send_answers':
      return { ...action, type, message, markdown: markdown ?? '', attachments };
    case 'report_error':
      return { ...action, type, ...(markdown && { markdown }) };
    case 'answer_questions':
      return { ...action, type, questions: ending.questions?.questions ?? [] };
    case 'approve_plan':
      return { ...action, type, risks: ending.risks ?? [] };
    case 'execute_step':
    case 'repair_step':
      if (!work) throw new Error('a step is due, and none is open');
      return { ...action, type, work };
    default:
      return { ...action, type };
  }
}

/** An action for a host's JSON, which has the step as the report's `work` and the message in a place of its own. */
export function withoutTexts(action: Action): WordedAction {
  const { markdown: _markdown, work: _work, ...rest } = { work: null, ...action };
  return rest;
}
