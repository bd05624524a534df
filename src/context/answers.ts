import { readConfig } from '../config/config.js';
import type { Question, Questions } from '../documents/questions/schema.js';
import { type Block, codeBlock, heading, prose, writeMarkdown } from '../markdown/write.js';
import { printable, printableLine } from '../text/printable.js';
import { attachFiles, countTokens } from './attachments.js';
import { openProject } from './project.js';
import type { Refusal } from './select-files.js';

const CLOSING = prose('Now write the Implementation Plan.');

/**
 * The reply to an architect's questions: each answer as given, and the files it asked for, as far as they may be sent.
 * The architect's paths start at the repository root, like the tree that it was shown.
 */
export async function buildAnswers(
  { questions, files }: Questions,
  answers: string[],
  { cwd }: { cwd: string },
): Promise<{ markdown: string; attached: string[]; refused: Refusal[]; masked: string[] }> {
  const [project, { maxTokens }] = await Promise.all([openProject(cwd), readConfig(cwd)]);
  const opening: Block[] = [heading(1, 'Answers')];
  for (const [index, question] of questions.entries()) {
    const answer = await project.masker.text(answers[index] ?? '');
    opening.push(heading(2, `${index + 1}. ${printableLine(question.question)}`), answerBlock(question, answer));
  }
  const tokens = maxTokens - countTokens([...opening, CLOSING]);
  const { blocks, attached, refused } = await attachFiles(project, files, { base: project.root, tokens });
  const markdown = writeMarkdown([...opening, ...blocks, CLOSING]);
  return { markdown, attached, refused, masked: project.masker.summary() };
}

function answerBlock({ recommended }: Question, answer: string): Block {
  if (answer.trim() !== '') return codeBlock(printable(answer), 'text');
  return prose(
    recommended === null ? 'No answer: decide, and say what you assumed.' : 'No answer: go with your recommendation.',
  );
}
