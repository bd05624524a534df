import type { RunReport } from '../../../engine/report/report.js';
import type { JsonFlag } from '../options.js';
import { isAttended } from './perform.js';

/** Loads the message again with its answers, from `--answer` or the terminal. With none, they stay the next action. */
export async function settleQuestions(
  report: RunReport,
  flags: JsonFlag & { answer?: string[] },
  loadWith: (answers: string[]) => Promise<RunReport>,
): Promise<RunReport> {
  if (!report.questions) return report;
  const answers = [...(flags.answer ?? [])];
  if (isAttended(flags)) {
    const { askQuestion } = await import('./prompts.js');
    for (const question of report.questions.questions.slice(answers.length)) answers.push(await askQuestion(question));
  }
  return loadWith(answers);
}
