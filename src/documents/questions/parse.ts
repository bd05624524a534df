import type { Diagnostic, ParseResult } from '../diagnostic.js';
import type { Block } from '../markdown/block.js';
import type { Source } from '../markdown/source.js';
import { error, parseWith, place, type Reading, warning } from '../parts/reading.js';
import { findTitle } from '../parts/title.js';
import { MAX_QUESTIONS } from './limit.js';
import { type QuestionReading, readQuestionList } from './read-questions.js';
import { splitOffRequests } from './read-requests.js';
import type { Questions } from './schema.js';
import { findUnread, warnOfUnread } from './unread.js';

const NOTHING_ASKED = error(
  'missing-questions',
  'There is no question here, and no file, search or command is asked for.',
  'Write "1. The question?" with its options as a list under it, and "(recommended)" after one.',
);
const TOO_MANY = error(
  'too-many-questions',
  `There are more than ${MAX_QUESTIONS} questions.`,
  `Keep the ${MAX_QUESTIONS} that the plan depends on most.`,
);

/** Reads an architect's questions, the files that it wants to see, its searches and its commands. */
export function parseQuestions(text: string): ParseResult<Questions> {
  return parseWith(text, readQuestions);
}

export function readQuestions(source: Source): Reading<Questions> {
  const { asked, files, searches, commands, unread, rest } = splitQuestions(source.blocks);
  const extra = asked[MAX_QUESTIONS];
  const diagnostics = [
    ...source.problems,
    ...(asked.length + files.length + searches.length + commands.length === 0
      ? [place(NOTHING_ASKED, source.blocks[0])]
      : []),
    ...(extra ? [place(TOO_MANY, extra.block)] : []),
    ...asked.flatMap(judgeRecommendation),
    ...[...findUnread(rest, asked), ...unread].map(warnOfUnread),
  ];
  const questions = asked.map(({ value }) => value);
  const optional = { ...(searches.length > 0 && { searches }), ...(commands.length > 0 && { commands }) };
  return { value: { questions, files, ...optional }, diagnostics };
}

/** `rest` is what stands outside the title and the lists of files, searches and commands. */
export function splitQuestions(blocks: Block[]) {
  const title = findTitle(blocks);
  const body = title?.kind === 'questions' ? blocks.slice(title.index + 1) : blocks;
  const { rest, ...requests } = splitOffRequests(body);
  return { asked: readQuestionList(rest), rest, ...requests };
}

function judgeRecommendation({ value, block, marked }: QuestionReading): Diagnostic[] {
  if (marked.length === 1 || value.options.length === 0) return [];
  const message = `This question recommends ${marked.length === 0 ? 'none' : 'more than one'} of its options.`;
  return [place(warning('recommended-option', message, 'Write "(recommended)" after exactly one.'), block)];
}
