import type { LoadOptions } from '../../../engine/commands/load-message.js';
import type { RunReport } from '../../../engine/report/report.js';
import type { JsonFlag } from '../options.js';
import { isAttended } from './perform.js';

/** The person's part of the reply to the architect's questions. */
export type Reply = Pick<LoadOptions, 'answers' | 'runCommands'>;

/**
 * Takes the message again with its answers, from `--answer` or the terminal, and with a yes or no to its commands.
 * What nobody is there to say stays the next action.
 */
export async function settleQuestions<Report extends RunReport>(
  first: Report,
  flags: JsonFlag & { answer?: string[] },
  takeWith: (reply: Reply) => Promise<Report>,
): Promise<Report> {
  if (!first.questions) return first;
  const { questions, commands = [] } = first.questions;
  const prompts = isAttended(flags) ? await import('./prompts.js') : undefined;
  const answers = [...(flags.answer ?? [])];
  if (prompts)
    for (const question of questions.slice(answers.length)) answers.push(await prompts.askQuestion(question));
  const report = first.action.reason === 'questions_open' ? await takeWith({ answers }) : first;
  if (!prompts || report.action.reason !== 'commands_waiting') return report;
  return takeWith({ answers, runCommands: await prompts.approveCommands(commands) });
}
