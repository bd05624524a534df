import { type Fence, findCloser, PLAIN_INFO } from '../fence.js';
import type { Line } from '../line.js';

const MARKDOWN_INFO = /^(?:markdown|md)\b/i;
const STRUCTURE = /^\s*(?:#{1,6}\s|\*\*[^*]+\*\*:?\s*$|[-*+]\s+\S[^:：]{0,20}[:：])/;
const DOCUMENT_START = /^\s*(?:#{1,3}\s|\*\*|---)/;
const SECTION_HEADING = /^\s*(?:#{2,3}\s|\*\*)/;
const INTRODUCTION = /^(?:[A-Z][a-z]*,? |[^ -~]).*[:：]\s*$/;
const LATER_PART = /^(?:#{2,6} |- \**[A-Z][a-z]+\**:)/;
const REPEATED_TITLE = /^#+ .*\((?:continued|cont\.?|part [2-9][^()]*)\)\s*$/i;
const MAX_LINES_BETWEEN_MESSAGES = 6;
const LINES_TO_FIRST_SECTION = 40;

/** Whether a code block with this info string could hold a whole document. */
export function mayWrapDocument(info: string): boolean {
  return MARKDOWN_INFO.test(info) || PLAIN_INFO.test(info);
}

/** Whether the text's first fence wraps the document: only chat stands before it, and a document starts inside. */
export function wrapsDocument(lines: Line[], fence: Fence): boolean {
  if (fence.lead !== 'nothing' || !mayWrapDocument(fence.info)) return false;
  const before = lines.slice(0, fence.index).filter(isWritten);
  if (before.length === 0) return true;
  if (before.some(({ text }) => STRUCTURE.test(text))) return false;
  const [first, ...rest] = lines.slice(fence.index + 1, fence.index + LINES_TO_FIRST_SECTION).filter(isWritten);
  const signs = [
    MARKDOWN_INFO.test(fence.info),
    DOCUMENT_START.test(first?.text ?? ''),
    rest.some(({ text }) => SECTION_HEADING.test(text)),
  ];
  return signs.filter(Boolean).length >= 2;
}

/**
 * Whether `fences[at]` ends the wrapper. One that is no longer than the inner fences does so when nothing closes it,
 * or when the line before the next fence introduces a block, so that this next fence opens one.
 */
export function closesWrapper(lines: Line[], fences: Fence[], at: number, wrapper: Fence): boolean {
  const fence = fences[at];
  if (fence?.lead !== 'nothing' || fence.info !== '' || !fence.run.startsWith(wrapper.run)) return false;
  const isLengthened = wrapper.run.length > 3 && fence.column <= wrapper.column;
  const closer = isLengthened ? undefined : fences[findCloser(fences, at, true) ?? -1];
  // A longer fence closes a wrapper around this one.
  if (!closer || closer.run.length > fence.run.length) return true;
  return INTRODUCTION.test(lines.slice(fence.index + 1, closer.index).findLast(isWritten)?.text ?? '');
}

/**
 * Where a document goes on, if `closer` only ended the first of two messages: a few lines of chat later, `next` opens
 * the same kind of wrapper, and a part with no title of its own.
 */
export function findSequel(lines: Line[], closer: Fence, next: Fence | undefined): number | undefined {
  if (next?.lead !== 'nothing' || next.run !== closer.run || !mayWrapDocument(next.info)) return undefined;
  const chat = lines.slice(closer.index + 1, next.index).filter(isWritten);
  if (chat.length > MAX_LINES_BETWEEN_MESSAGES || chat.some(({ text }) => STRUCTURE.test(text))) return undefined;
  const start = lines.findIndex((line, index) => index > next.index && isWritten(line));
  const first = lines[start]?.text ?? '';
  if (REPEATED_TITLE.test(first)) return start + 1;
  return LATER_PART.test(first) ? start : undefined;
}

function isWritten(line: Line): boolean {
  return line.text.trim() !== '';
}
