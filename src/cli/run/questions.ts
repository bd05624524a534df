import { answerQuestions } from '../../commands/answer-questions.js';
import type { RunReport } from '../../engine/report.js';
import { findInvocation } from '../invocation.js';
import type { JsonFlag } from '../options.js';
import { isAttended } from './perform.js';

/** Answers the report's questions from `--answer` or at the terminal. With neither, they stay the next action. */
export async function settleQuestions(report: RunReport, flags: JsonFlag & { answer?: string[] }): Promise<RunReport> {
  const { questions } = report;
  if (!questions) return report;
  const answers = [...(flags.answer ?? [])];
  const open = questions.questions.slice(answers.length);
  if (isAttended(flags)) {
    const { askQuestion } = await import('./prompts.js');
    for (const question of open) answers.push(await askQuestion(question));
  } else if (answers.length === 0 && open.length > 0) return report;
  return answerQuestions(report, questions, answers, findInvocation());
}
