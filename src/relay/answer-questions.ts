import type { Questions } from '../documents/questions/schema.js';
import { PlanrelayError } from '../errors.js';
import { findRepository } from '../git/repository.js';
import { printableLine } from '../markdown/printable.js';
import { sendAction } from '../run/report/action.js';
import type { RunReport } from '../run/report/report.js';
import { MESSAGES } from '../run/store/files.js';
import { saveStateFile } from '../run/store/state-directory.js';
import { buildAnswers } from './answers.js';

/** Saves the reply to the architect's questions, and turns the report into the action of sending it. */
export async function answerQuestions(
  report: RunReport,
  questions: Questions,
  answers: string[],
  invocation: string,
): Promise<RunReport> {
  if (answers.length !== questions.questions.length) {
    throw new PlanrelayError('USAGE', `expected ${questions.questions.length} answers, got ${answers.length}`, {
      hint: 'give one --answer for each question, in order',
    });
  }
  const { root } = await findRepository(process.cwd());
  const { markdown, attached, refused } = await buildAnswers(questions, answers, { cwd: root });
  const file = await saveStateFile(root, MESSAGES.answers, markdown);
  const notices = [
    ...attached.map((path) => `Attached: ${printableLine(path)}`),
    ...refused.map(({ path, reason }) => `Not sent: ${printableLine(path)} (${reason})`),
  ];
  return { ...report, notices, action: sendAction('send_answers', file, invocation) };
}
