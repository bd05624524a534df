import { VERBATIM } from '../../markdown/slice.js';
import { type Block, codeBlock, heading, writeMarkdown } from '../../markdown/write.js';
import { assertFaithful } from '../faithful.js';
import { type Entry, fencedField, isPlainLine, plainCodeSpan, writeEntries } from '../parts/write-values.js';
import { parseQuestions } from './parse.js';
import { readOptionLine, readQuestionLine } from './read-questions.js';
import type { Question, Questions } from './schema.js';
import { FILES_HEADING } from './vocabulary.js';

const LETTERS = 'ABCDEFGH';

/** Writes an architect's questions, and the files that it wants to see. */
export function renderQuestions(value: Questions): string {
  const files = value.files.flatMap((path) => plainCodeSpan(path) ?? fencedField('Path', path));
  const markdown = writeMarkdown([
    heading(1, 'Questions'),
    ...value.questions.flatMap(writeQuestion),
    ...(files.length > 0 ? [heading(2, FILES_HEADING), ...writeEntries(files)] : []),
  ]);
  return assertFaithful('list of questions', value, markdown, parseQuestions);
}

function writeQuestion({ question, options, recommended }: Question, index: number): Block[] {
  const number = `Question ${index + 1}`;
  const line = `${number}: ${question}`;
  const isPlain = isPlainLine(question) && !question.endsWith('#') && readQuestionLine(line) === question;
  const head = isPlain ? [heading(2, line)] : [heading(2, number), codeBlock(question, VERBATIM)];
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
