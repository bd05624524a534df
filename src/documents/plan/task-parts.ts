import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, stripEmphasis } from '../../markdown/label.js';
import { mayBeResult, readEntry } from './entries.js';
import { announcesOutput, readOutputLine } from './output.js';
import { continuesRemark, hasRemarkLabel, readNotedResult } from './remarks.js';
import { statesResult } from './result.js';
import { readStepTitle } from './step-title.js';

const RUN_SENTENCE = /^(?:(?:Then|Also|Now) run|Run|Re-?run|執行|执行|运行)(?![a-z])/;
const STATES_RESULT = /^(?!If |Note)[^.]{0,120}\b(?:should|must)\b/;

export function startsWithRun(block: Block): boolean {
  return readEntry(block).kind === 'run' || RUN_SENTENCE.test(stripEmphasis(block.text));
}

export function isRunLabel(block: Block | undefined): boolean {
  const entry = block && readEntry(block);
  return entry?.kind === 'run' && entry.text === '';
}

/** The end of the paragraph at `index` or, where it is an item under `Run:`, of its list. */
export function findCommandEnd(blocks: Block[], index: number): number {
  let end = paragraphEnd(blocks, index);
  if (!blocks[index]?.marker || !isRunLabel(blocks[index - 1])) return end;
  for (let next = blocks[end]; next?.marker && next.text.startsWith('`'); next = blocks[end])
    end = paragraphEnd(blocks, end);
  return end;
}

/** The end of the `Expected:` paragraph at `start`, with the output or the list that it announces. */
export function findResultEnd(blocks: Block[], start: number): number {
  const [above, label] = [blocks[start - 1], blocks[start]];
  if (label?.kind === 'code') return above?.kind === 'text' && announcesOutput(above.text) ? start + 1 : start;
  if (!label || (readEntry(label).kind !== 'expected' && !readOutputLine(label, blocks[start + 1]))) return start;
  let end = paragraphEnd(blocks, start);
  if (!ENDS_IN_COLON.test(blocks[end - 1]?.text ?? '')) return end;
  if (blocks[end]?.kind === 'code') return end + 1;
  for (let next = blocks[end]; next && next.depth > label.depth && !readStepTitle(next.text); next = blocks[end])
    end += 1;
  return end;
}

/** The end of the remark that `first` opens at `index`. A note does not take in the `Run:` line below it. */
export function findRemarkEnd(blocks: Block[], index: number, first: Block): number {
  const remark = [first];
  for (let next = blocks[index + 1]; next && continuesRemark(remark, next); next = blocks[index + remark.length]) {
    if (readStepTitle(next.text) || (hasRemarkLabel(first.text) && readEntry(next).kind === 'run')) break;
    remark.push(next);
  }
  return index + remark.length;
}

/** What the sentence at `index` says of the command above it, where no label marks it as the result. */
export function findImpliedResult(blocks: Block[], index: number): string {
  const next = blocks[index];
  const later = next && mayBeResult(next) && !startsWithRun(next) ? blocks[paragraphEnd(blocks, index)] : undefined;
  const stated = later && readEntry(later);
  if (stated?.kind === 'expected' && stated.text) return stated.text;
  if (next?.kind !== 'text') return '';
  const paragraph = blocks
    .slice(index, paragraphEnd(blocks, index))
    .map(({ text }) => text)
    .join(' ');
  const isNested = next.depth > (blocks[index - 1]?.depth ?? 0);
  const isResult = next.marker
    ? isNested && isResultSentence(next)
    : isResultSentence(next) || STATES_RESULT.test(next.text);
  return readNotedResult(paragraph) ?? (isResult ? paragraph : '');
}

/** Whether a line is a result without a label, such as "All 4 tests pass." */
export function isResultSentence(block: Block): boolean {
  if (block.kind !== 'text' || ENDS_IN_COLON.test(block.text) || readStepTitle(block.text)) return false;
  return readEntry(block).kind === 'text' && !startsWithRun(block) && statesResult(block.text);
}

/** Where the paragraph ends, or a line with a label of its own starts. */
function paragraphEnd(blocks: Block[], index: number): number {
  let end = index + 1;
  for (let next = blocks[end]; next?.continues && readEntry(next).kind === 'text'; next = blocks[end]) end += 1;
  return end;
}
