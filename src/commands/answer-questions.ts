import { buildAnswers } from '../context/answers.js';
import type { Questions } from '../documents/questions/schema.js';
import type { RunReport } from '../engine/report.js';
import { PlanrelayError } from '../errors.js';
import { findRepository } from '../git/repository.js';
import { sendAction } from '../machine/action.js';
import { MESSAGES } from '../machine/files.js';
import { saveStateFile } from '../store/state-directory.js';
import { printableLine } from '../text/printable.js';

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
