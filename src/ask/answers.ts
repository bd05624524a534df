import { type Block, codeBlock, heading, prose, writeMarkdown } from '../documents/markdown/write.js';
import type { Question, Questions } from '../documents/questions/schema.js';
import { readConfig } from '../run/config/config.js';
import { printable, printableLine } from '../text/printable.js';
import { countTokens } from './blocks.js';
import { openProject } from './project.js';
import { type Context, describeContext, gatherWanted } from './read-context.js';

const CLOSINGS = {
  plan: prose('Now write the Implementation Plan.'),
  verdict: prose('Now finish the review, and give your verdict.'),
};

/**
 * The reply to an architect's questions: each answer as given, then the files and searches that it asked for.
 * `closing` is what it is asked for next: the verdict, when a review is waiting.
 */
export async function buildAnswers(
  { questions, ...wanted }: Questions,
  answers: string[],
  { cwd, closing = 'plan' }: { cwd: string; closing?: keyof typeof CLOSINGS | undefined },
): Promise<Context> {
  const [project, { maxTokens }] = await Promise.all([openProject(cwd), readConfig(cwd)]);
  const opening: Block[] = [heading(1, 'Answers')];
  for (const [index, question] of questions.entries()) {
    const answer = await project.masker.text(answers[index] ?? '');
    opening.push(heading(2, `${index + 1}. ${printableLine(question.question)}`), answerBlock(question, answer));
  }
  const tokens = maxTokens - countTokens([...opening, CLOSINGS[closing]]);
  const { blocks, ...account } = await gatherWanted(project, wanted, tokens);
  return describeContext(project, writeMarkdown([...opening, ...blocks, CLOSINGS[closing]]), account);
}

function answerBlock({ recommended }: Question, answer: string): Block {
  if (answer.trim() !== '') return codeBlock(printable(answer), 'text');
  return prose(
    recommended === null ? 'No answer: decide, and say what you assumed.' : 'No answer: go with your recommendation.',
  );
}
