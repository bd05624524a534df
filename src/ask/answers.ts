import { type Block, codeBlock, heading, list, prose, writeMarkdown } from '../documents/markdown/write.js';
import type { Question, Questions } from '../documents/questions/schema.js';
import { HOW_TO_ASK } from '../documents/questions/unread.js';
import { readConfigInForce } from '../run/config/config-in-force.js';
import { printable, printableLine } from '../text/printable.js';
import { countTokens } from './blocks.js';
import { commandBlocks } from './commands/command-blocks.js';
import type { CommandResult } from './commands/run-commands.js';
import { roleOf } from './find/file-roles.js';
import { findMentions, linesAround } from './find/mentions.js';
import { describeRange, mergeRanges } from './parts.js';
import { openProject, type Project } from './project.js';
import { type Context, describeContext, gatherWanted } from './read-context.js';
import { recordSent } from './record-sent.js';

const CLOSINGS = {
  plan: prose('Now write the Implementation Plan, or further Questions if you still lack facts.'),
  verdict: prose('Now finish the review, and give your verdict.'),
};

/** The most that the commands' output takes of the room, when files or searches are wanted too. */
const OUTPUT_SHARE = 0.4;
const MAX_TRACED_PLACES = 10;

interface Reply {
  cwd: string;
  onlyIn?: string | undefined;
  /** What the architect is asked for next: the verdict, when a review is waiting. */
  closing?: keyof typeof CLOSINGS | undefined;
  /** What came of the commands. Empty when the person did not let them run. */
  ran?: CommandResult[] | undefined;
  /** A sentence for each part of the message that was not understood. */
  unread?: string[] | undefined;
}

/** The reply to an architect's questions: each answer as given, then the output, files and searches that it asked for. */
export async function buildAnswers(
  { questions, commands = [], ...wanted }: Questions,
  answers: string[],
  { cwd, onlyIn, closing = 'plan', ran = [], unread = [] }: Reply,
): Promise<Context> {
  const [project, { maxTokens }] = await Promise.all([openProject(cwd, onlyIn), readConfigInForce(cwd)]);
  const opening: Block[] = [heading(1, 'Answers')];
  for (const [index, question] of questions.entries()) {
    const answer = await project.masker.text(answers[index] ?? '');
    opening.push(heading(2, `${index + 1}. ${printableLine(question.question)}`), answerBlock(question, answer));
  }
  if (unread.length > 0) opening.push(heading(2, 'Not understood'), list(unread.map(printableLine)), prose(HOW_TO_ASK));
  if (commands.length > ran.length) opening.push(heading(2, 'Commands'), prose('I did not let these run.'));

  let room = maxTokens - countTokens([...opening, CLOSINGS[closing]]);
  const files = [...wanted.files, ...tracedParts(project, ran)];
  const wantsMore = files.length > 0 || wanted.searches !== undefined;
  const output = commandBlocks(ran, wantsMore ? room * OUTPUT_SHARE : room);
  room -= countTokens(output);
  const { blocks, ...account } = await gatherWanted(project, { ...wanted, files }, room);
  await recordSent(project);
  return describeContext(project, writeMarkdown([...opening, ...output, ...blocks, CLOSINGS[closing]]), account, ran);
}

/** The lines around the first places that a failed command names, which the architect would ask for next. */
function tracedParts(project: Project, ran: CommandResult[]): string[] {
  const failures = ran.filter(({ exitCode }) => exitCode !== 0).map(({ output }) => output);
  const places = findMentions(failures.join('\n'), project.files)
    .flatMap(({ file, line }) => (line === undefined || roleOf(file) === 'other' ? [] : { file, ...linesAround(line) }))
    .slice(0, MAX_TRACED_PLACES);
  const rangesIn = (file: string) => mergeRanges(places.filter((place) => place.file === file)).map(describeRange);
  return [...new Set(places.map(({ file }) => file))].map((file) => `${file}:${rangesIn(file).join(',')}`);
}

function answerBlock({ recommended }: Question, answer: string): Block {
  if (answer.trim() !== '') return codeBlock(printable(answer), 'text');
  return prose(
    recommended === null ? 'No answer: decide, and say what you assumed.' : 'No answer: go with your recommendation.',
  );
}
