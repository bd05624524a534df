import type { Block } from '../../markdown/block.js';
import { findCodeSpans } from '../../markdown/inline.js';
import type { Source } from '../../markdown/source.js';
import type { Diagnostic, ParseResult } from '../diagnostic.js';
import { holdsNothing, readItem, splitItems } from '../parts/read-values.js';
import { error, parseWith, place, type Reading, warning } from '../parts/reading.js';
import { blocksOf, splitSections } from '../parts/sections.js';
import { findTitle } from '../parts/title.js';
import { type QuestionReading, readQuestionList } from './read-questions.js';
import { MAX_QUESTIONS, type Questions } from './schema.js';
import { sectionOf } from './vocabulary.js';

const BARE_PATH = /^[^\s—–:：(]+(?:$|(?=:? [—–(-]|[:：]))/;
const QUESTION_MARK = /[?？]/;
const PATH_SEPARATOR = /[,、] ?/;
const REMARK = / [—–(-] ?|[:：] /;

const NOTHING_ASKED = error(
  'missing-questions',
  'There is no question here, and no file is asked for.',
  'Write "1. The question?" with its options as a list under it, and "(recommended)" after one.',
);
const TOO_MANY = error(
  'too-many-questions',
  `There are more than ${MAX_QUESTIONS} questions.`,
  `Keep the ${MAX_QUESTIONS} that the plan depends on most.`,
);

/** Reads an architect's questions and the files that it wants to see. */
export function parseQuestions(text: string): ParseResult<Questions> {
  return parseWith(text, readQuestions);
}

export function readQuestions(source: Source): Reading<Questions> {
  const { asked, files } = splitQuestions(source.blocks);
  const extra = asked[MAX_QUESTIONS];
  const diagnostics = [
    ...source.problems,
    ...(asked.length + files.length === 0 ? [place(NOTHING_ASKED, source.blocks[0])] : []),
    ...(extra ? [place(TOO_MANY, extra.block)] : []),
    ...asked.flatMap(judgeRecommendation),
  ];
  return { value: { questions: asked.map(({ value }) => value), files }, diagnostics };
}

/** Whether these blocks ask in place of a plan. A list of frequent questions, with answers, does not. */
export function isQuestions(blocks: Block[]): boolean {
  const { asked, files } = splitQuestions(blocks);
  const choices = asked.filter(({ value }) => value.options.length > 1);
  const recommends = choices.some(({ marked }) => marked.length > 0);
  if (findTitle(blocks)?.kind !== 'questions')
    return (
      recommends && choices.length === asked.length && asked.every(({ value }) => QUESTION_MARK.test(value.question))
    );
  return recommends || files.length > 0 || (asked.length > 0 && !asked.some(({ isAnswered }) => isAnswered));
}

function splitQuestions(blocks: Block[]): { asked: QuestionReading[]; files: string[] } {
  const title = findTitle(blocks);
  const body = title?.kind === 'questions' ? blocks.slice(title.index + 1) : blocks;
  const sections = splitSections(body, sectionOf);
  const end = sections[0] ? body.indexOf(sections[0].head) : body.length;
  return {
    asked: readQuestionList(body.slice(0, end)),
    files: splitItems(blocksOf(sections, 'files')).flatMap(readPaths),
  };
}

/** The paths of one item, without the reason that may follow them. A closing remark has none. */
function readPaths(item: Block[]): string[] {
  const [first] = item;
  if (!first || holdsNothing(item)) return [];
  if (first.kind === 'code') return first.text.split('\n').filter(Boolean);
  const exact = readItem(item, () => '');
  if (exact) return [exact];
  const spans = findCodeSpans(first.text);
  const [firstSpan] = spans;
  if (!firstSpan) return first.text.split(PATH_SEPARATOR).flatMap((part) => BARE_PATH.exec(part)?.[0] ?? []);
  const end = spans.findIndex((span, at) => at > 0 && REMARK.test(first.text.slice(spans[at - 1]?.end, span.start)));
  return spans.slice(0, end < 0 ? undefined : end).map(({ value }) => value);
}

function judgeRecommendation({ value, block, marked }: QuestionReading): Diagnostic[] {
  if (marked.length === 1 || value.options.length === 0) return [];
  const message = `This question recommends ${marked.length === 0 ? 'none' : 'more than one'} of its options.`;
  return [place(warning('recommended-option', message, 'Write "(recommended)" after exactly one.'), block)];
}
