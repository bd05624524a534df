import { VERBATIM } from '../markdown/slice.js';
import { type Block, codeBlock, heading, writeMarkdown } from '../markdown/write.js';
import { type Entry, fencedField, isPlainLine, plainCodeSpan, writeEntries } from '../parts/write-values.js';
import { assertFaithful } from '../read-back.js';
import { findVerdictWords } from '../review-reply/vocabulary.js';
import { parseQuestions } from './parse.js';
import { readOptionLine, readQuestionLine } from './read-questions.js';
import type { Question, Questions } from './schema.js';
import { COMMANDS_HEADING, FILES_HEADING, SEARCHES_HEADING } from './vocabulary.js';

const LETTERS = 'ABCDEFGH';

/** Writes an architect's questions, the files that it wants to see, its searches and its commands. */
export function renderQuestions(value: Questions): string {
  const { questions, files, searches = [], commands = [] } = value;
  const markdown = writeMarkdown([
    heading(1, 'Questions'),
    ...value.questions.flatMap(writeQuestion),
    ...writeList(FILES_HEADING, 'Path', value.files),
    ...writeList(SEARCHES_HEADING, 'Text', searches),
    ...writeList(COMMANDS_HEADING, 'Script', commands),
  ]);
  const expected = {
    questions,
    files,
    ...(searches.length > 0 && { searches }),
    ...(commands.length > 0 && { commands }),
  };
  return assertFaithful('list of questions', expected, markdown, parseQuestions);
}

function writeList(title: string, label: string, values: string[]): Block[] {
  const entries = values.flatMap((value) => plainCodeSpan(value) ?? fencedField(label, value));
  return values.length > 0 ? [heading(2, title), ...writeEntries(entries)] : [];
}

function writeQuestion({ question, options, recommended }: Question, index: number): Block[] {
  const number = `Question ${index + 1}`;
  const line = `${number}: ${question}`;
  const isPlain = isPlainLine(question) && !question.endsWith('#') && readQuestionLine(line) === question;
  const namesVerdict = findVerdictWords(question).length > 0;
  const head = isPlain && !namesVerdict ? [heading(2, line)] : [heading(2, number), codeBlock(question, VERBATIM)];
  return [...head, ...writeEntries(options.flatMap((option, at) => writeOption(option, at, at === recommended)))];
}

/** The letter in front keeps an option from being read as a label, a checkbox or a nested list. */
function writeOption(option: string, index: number, isRecommended: boolean): Entry[] {
  const [letter, mark] = [`${LETTERS[index % LETTERS.length]})`, isRecommended ? ' (recommended)' : ''];
  const line = `${letter} ${option}${mark}`;
  const read = readOptionLine(line);
  if (isPlainLine(option) && read.text === option && read.isMarked === isRecommended) return [line];
  return [`${letter} As written below${mark}`, codeBlock(option, VERBATIM)];
}
