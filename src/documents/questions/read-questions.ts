import type { Block } from '../markdown/block.js';
import { blankCode } from '../markdown/inline.js';
import { readBold, readTitle, stripEmphasis } from '../markdown/label.js';
import { readVerbatim, sliceBlocks } from '../markdown/slice.js';
import { isTableBorder, readCells } from '../parts/read-values.js';
import { readOpening } from '../parts/sections.js';
import { cue } from '../review-reply/vocabulary.js';
import type { Question } from './schema.js';
import {
  NAMED_LETTER,
  OPTION_LETTER,
  OPTIONS_LABEL,
  QUESTION_MARK,
  QUESTION_NUMBER,
  RECOMMENDED_MARK,
  recommendationOf,
} from './vocabulary.js';

/** A question, the line that asks it, and the index of every option that is marked as recommended. */
export interface QuestionReading {
  value: Question;
  block: Block;
  /** Its own line, and those of its text and its options. */
  blocks: Block[];
  marked: number[];
  /** Prose follows it, and no options. */
  isAnswered: boolean;
}

/** A question or an option: its own line, and the lines that go on with it. */
interface Item {
  block: Block;
  more: Block[];
}

interface Asked extends Item {
  options: Item[];
  /** What follows `Recommended:`. */
  advice?: string;
  /** The lines that give its advice, or list its options. */
  labelled: Block[];
}

const OPTION_SEPARATOR = / [/|] /;
const LETTER_CELL = /^([a-h])($| \W.*)/i;
const ASKS = /[?？](?:\*\*)?$/;
const ORDERED = /^\d/;

/** Reads numbered, headed or bare questions, each with the options under it. */
export function readQuestionList(blocks: Block[]): QuestionReading[] {
  const isMarked = blocks.some(isMarkedQuestion);
  const asked: Asked[] = [];
  for (const [at, block] of blocks.entries()) {
    if (block.kind === 'rule') continue;
    const current = asked.at(-1);
    const isText = block.kind === 'text';
    const advice = isText && (readOpening(block, recommendationOf)?.length ?? cue('advice').opening(block.text)?.end);
    const listed = isText && readListedOptions(block, blocks[at + 1]);
    if (advice || listed) current?.labelled.push(block);
    if (current && advice) current.advice = block.text.slice(advice).trimStart();
    else if (listed) current?.options.push(...listed.map((text) => ({ block: { ...block, text }, more: [] })));
    else if (opensQuestion(block, current, isMarked)) asked.push({ block, more: [], options: [], labelled: [] });
    else if (current && opensOption(block, current, isMarked)) current.options.push({ block, more: [] });
    else if (current && goesOnWith(block, current)) (current.options.at(-1) ?? current).more.push(block);
  }
  return asked.map(readQuestion).filter(asks);
}

/** A paragraph after a list is a closing remark, and no part of the list's last question. */
function goesOnWith(block: Block, { block: own, options }: Asked): boolean {
  return block.kind === 'code' || block.depth > 0 || (options.length === 0 && !own.marker);
}

/** A heading such as "Notes" asks nothing. */
function asks({ block, value, marked }: QuestionReading): boolean {
  return (
    block.kind !== 'heading' ||
    QUESTION_NUMBER.test(block.text) ||
    QUESTION_MARK.test(value.question) ||
    marked.length > 0
  );
}

/** The options in `Options: a / b`, or the one in a table's row. */
function readListedOptions({ text }: Block, next: Block | undefined): string[] | undefined {
  const label = OPTIONS_LABEL.exec(text);
  if (label) return text.slice(label[0].length).split(OPTION_SEPARATOR).filter(Boolean);
  if (!text.startsWith('|')) return undefined;
  if (isTableBorder(text) || isTableBorder(next?.text ?? '')) return [];
  const [first = '', ...rest] = readCells(text) ?? [];
  const [, letter, mark] = LETTER_CELL.exec(stripEmphasis(first)) ?? [];
  return [letter ? `${letter}) ${rest.join(' — ')}${mark}` : [first, ...rest].join(' — ')];
}

function isMarkedQuestion(block: Block): boolean {
  if (block.kind === 'code' || block.quoted) return false;
  if (OPTION_LETTER.test(block.text) && !ORDERED.test(block.marker) && block.kind !== 'heading') return false;
  const isBold = readTitle(block)?.style === 'bold' && ASKS.test(block.text);
  return block.kind === 'heading' || isBold || QUESTION_NUMBER.test(block.text) || ORDERED.test(block.marker);
}

function opensQuestion(block: Block, current: Asked | undefined, isMarked: boolean): boolean {
  if (current?.block.marker && block.indent > current.block.indent) return false;
  if (current?.block.kind === 'heading') {
    const isTopic = !QUESTION_MARK.test(current.block.text) && !QUESTION_NUMBER.test(current.block.text);
    return block.kind === 'heading' || (isTopic && isMarkedQuestion(block) && QUESTION_MARK.test(block.text));
  }
  if (!isMarked) return block.kind === 'text' && isBareQuestion(block.text);
  return isMarkedQuestion(block) && (!block.marker || ORDERED.test(block.marker));
}

function isBareQuestion(text: string): boolean {
  return QUESTION_MARK.test(blankCode(text)) && !OPTION_LETTER.test(text) && !cue('offer').has(text);
}

function opensOption(block: Block, current: Asked, isMarked: boolean): boolean {
  if (block.kind === 'code') return false;
  const [first] = current.options;
  if (first?.block.marker && block.indent > first.block.indent) return false;
  // After a select-all, options have no markers.
  const isBare =
    (!isMarked || !current.block.marker) && current.block.kind === 'text' && !first?.block.marker && block.gap === 0;
  return block.marker !== '' || OPTION_LETTER.test(block.text) || isBare;
}

function readQuestion({ block, more, options: items, advice, labelled }: Asked): QuestionReading {
  const options = items.map(readOption);
  const marked = options.flatMap(({ isMarked }, index) => (isMarked ? [index] : []));
  const advised = advice === undefined ? -1 : findAdvised(advice, options);
  if (advised >= 0 && !marked.includes(advised)) marked.push(advised);
  else if (advice && advised < 0) marked.push(options.push({ text: advice, letter: '', isMarked: true }) - 1);
  const question = readVerbatim(more) ?? joinLines(readQuestionLine(block.text), more);
  const recommended = marked.length === 1 ? (marked[0] ?? null) : null;
  const isAnswered = options.length === 0 && more.some(({ kind }) => kind === 'text');
  const blocks = [block, ...more, ...labelled, ...items.flatMap((item) => [item.block, ...item.more])];
  const value = { question, options: options.map(({ text }) => text), recommended };
  return { value, block, blocks, marked, isAnswered };
}

export function readQuestionLine(text: string): string {
  const unnumbered = stripEmphasis(readBold(text) ?? text).replace(QUESTION_NUMBER, '');
  return unnumbered.trim();
}

function readOption({ block, more }: Item) {
  const line = readOptionLine(block.text);
  return { ...line, text: readVerbatim(more) ?? joinLines(line.text, more) };
}

export function readOptionLine(line: string): { text: string; letter: string; isMarked: boolean } {
  const blanked = blankCode(line);
  const plain = line.replace(RECOMMENDED_MARK, (mark, at: number) => (blanked.startsWith(mark, at) ? '' : mark));
  const unbold = stripEmphasis(plain).trim();
  const letter = OPTION_LETTER.exec(unbold);
  const text = unbold.slice(letter?.[0].length).trim();
  return { text, letter: letter?.[1]?.toLowerCase() ?? '', isMarked: plain !== line };
}

function findAdvised(advice: string, options: { text: string; letter: string }[]): number {
  const letter = NAMED_LETTER.exec(advice)?.[1]?.toLowerCase();
  const byLetter = options.findIndex((option) => option.letter === letter);
  const named = stripEmphasis(advice).toLowerCase();
  return byLetter >= 0 ? byLetter : options.findIndex(({ text }) => named.startsWith(text.toLowerCase()));
}

function joinLines(first: string, more: Block[]): string {
  return [first, sliceBlocks(more)].filter(Boolean).join('\n');
}
