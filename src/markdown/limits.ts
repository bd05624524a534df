import type { Problem } from './problem.js';
import type { Part } from './skeleton.js';

const MAX_BYTES = 512 * 1024;
const MAX_NESTING = 32;
/** With these two, the densest markup that is let through costs remark about a second. */
const MAX_ROWS_IN_ITEM = 2000;
const MAX_DISTINCT_MARKS = 12_000;

const MAX_PROSE_LINES = 25_000;

const LISTING_HINT = 'Put long listings in a code block.';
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
  const seen = new Set<string>();
  let marks = 0;
  for (const part of parts) {
    const tooDeep = findTooDeep(part);
    if (tooDeep) {
      const message = `Lists or quotes are nested deeper than the limit of ${MAX_NESTING} levels.`;
      return refusal('nesting-too-deep', message, 'Flatten the list, or put this text in a code block.', tooDeep);
    }
    const skeleton = part.rows.join('\n');
    if (!seen.has(skeleton))
      marks += part.members.reduce((sum, { prefix }) => sum + prefix.marks.length, 0) + part.rows.length;
    seen.add(skeleton);
    if (part.rows.length > MAX_ROWS_IN_ITEM || marks > 2 * MAX_DISTINCT_MARKS) {
      const message = `Lists hold too many nested lines: the limit is ${MAX_ROWS_IN_ITEM} in one item and ${MAX_DISTINCT_MARKS} in all.`;
      return refusal('document-too-complex', message, LISTING_HINT, part.members[0]?.piece.line.number);
    }
  }
  const beyond = parts.flatMap(({ members }) => members)[MAX_PROSE_LINES];
  if (!beyond) return undefined;
  const message = `The document has more than the limit of ${MAX_PROSE_LINES} lines outside code blocks.`;
  return refusal('document-too-complex', message, LISTING_HINT, beyond.piece.line.number);
}

/** The number of the first line that is nested too deep. */
function findTooDeep({ members }: Part): number | undefined {
  const openColumns: number[] = [];
  for (const { prefix, piece } of members) {
    if (prefix.marks.length === 0) continue;
    while ((openColumns.at(-1) ?? -1) >= prefix.indent) openColumns.pop();
    if (openColumns.length + prefix.marks.length > MAX_NESTING) return piece.line.number;
    openColumns.push(...prefix.marks.map((_mark, index) => prefix.indent + 2 * index));
  }
  return undefined;
}

function refusal(ruleId: string, message: string, hint: string, line = 1): Problem {
  return { ruleId, severity: 'error', message, hint, line, column: 1 };
}
