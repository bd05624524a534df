import type { Block } from '../markdown/block.js';
import { readOpening } from '../parts/sections.js';
import type { Word } from '../parts/words.js';
import { readRow } from './row.js';
import { statusLabelOf } from './vocabulary.js';

/**
 * Moves each `Status: DONE` that stands on a line of its own up to the line that it is about, as `subject → DONE`.
 * `subjectOf` gives what a line names, if it can be such a line.
 */
export function joinStatusLines<Status>(
  blocks: Block[],
  findStatuses: (text: string) => Word<Status>[],
  subjectOf: (block: Block) => string | undefined,
): Block[] {
  const joined: Block[] = [];
  let waiting: { at: number; block: Block; subject: string } | undefined;
  for (const block of blocks) {
    const hasStatus = block.kind !== 'code' && readRow(block.text, findStatuses) !== undefined;
    const label = hasStatus ? readOpening(block, statusLabelOf) : undefined;
    if (waiting && label) {
      const text = `${waiting.subject} → ${block.text.slice(label.length)}`;
      const row: Block = { ...waiting.block, kind: 'text', text };
      joined.splice(waiting.at, waiting.block.kind === 'code' ? 0 : 1, row);
    } else joined.push(block);
    const subject = hasStatus || (waiting && block.kind === 'code') ? undefined : subjectOf(block);
    if (subject) waiting = { at: joined.length - 1, block, subject };
    else if (hasStatus) waiting = undefined;
  }
  return joined;
}
