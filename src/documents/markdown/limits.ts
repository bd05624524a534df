import { type Problem, rangeOnLine } from './range.js';
import type { Part, Row } from './structure/rows.js';

const MAX_BYTES = 512 * 1024;
const MAX_NESTING = 32;
const MAX_ROWS_IN_PART = 2000;
const MAX_PROSE_LINES = 25_000;

const VISIBLE = /[^\s\u200b-\u200f\u2060]/;

/** Refuses text that is empty or too large, before any of it is read. */
export function refuseText(text: string): Problem | undefined {
  if (text.length > MAX_BYTES || (text.length > MAX_BYTES / 3 && new TextEncoder().encode(text).length > MAX_BYTES)) {
    const hint = 'Leave out long listings, or split the work into several documents.';
    return refusal('document-too-large', 'The document is larger than the limit of 512 KB.', hint);
  }
  if (VISIBLE.test(text)) return undefined;
  return refusal('empty-document', 'The document is empty.', 'Copy or save the whole message, and try again.');
}

/** Refuses markup that would take remark too long or overflow its stack. */
export function refuseMarkup(parts: Part[]): Problem | undefined {
  let size = 0;
  for (const { rows } of parts) {
    const tooDeep = findTooDeep(rows);
    if (tooDeep) {
      const message = `Lists or quotes are nested deeper than the limit of ${MAX_NESTING} levels.`;
      return refusal('nesting-too-deep', message, 'Flatten the list, or put this text in a code block.', tooDeep);
    }
    size += rows.reduce((sum, { prefix }) => sum + Math.max(1, prefix.marks.length), 0);
    if (rows.length > MAX_ROWS_IN_PART || size > MAX_PROSE_LINES) {
      const message = `There are too many lines outside code blocks: the limit is ${MAX_PROSE_LINES}, and about ${MAX_ROWS_IN_PART} in one list item.`;
      return refusal('document-too-complex', message, 'Put long listings in a code block.', rows[0]?.piece.line.number);
    }
  }
  return undefined;
}

/** The number of the first line that is nested too deep. */
function findTooDeep(rows: Row[]): number | undefined {
  const openColumns: number[] = [];
  for (const { prefix, piece } of rows) {
    if (prefix.marks.length === 0) continue;
    while ((openColumns.at(-1) ?? -1) >= prefix.indent) openColumns.pop();
    if (openColumns.length + prefix.marks.length > MAX_NESTING) return piece.line.number;
    openColumns.push(...prefix.marks.map((_mark, index) => prefix.indent + 2 * index));
  }
  return undefined;
}

function refusal(ruleId: string, message: string, hint: string, line = 1): Problem {
  return { ruleId, severity: 'error', message, hint, ...rangeOnLine(line) };
}
