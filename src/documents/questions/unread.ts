import type { Diagnostic } from '../diagnostic.js';
import type { Block } from '../markdown/block.js';
import { ENDS_IN_COLON, readTitle } from '../markdown/label.js';
import { place, warning } from '../parts/reading.js';
import type { QuestionReading } from './read-questions.js';

export const UNREAD_REQUEST = 'unread-request';

const MAX_QUOTED = 120;
export const HOW_TO_ASK =
  'Ask with numbered questions, or under "Files to see", "Searches" or "Commands", with one item in backticks a line.';

/** The first line of each section, list or fence that no question accounts for. */
export function findUnread(blocks: Block[], asked: QuestionReading[]): Block[] {
  const read = new Set(asked.flatMap((question) => question.blocks));
  const questions = new Set(asked.map(({ block }) => block));
  const unread: Block[] = [];
  let isNamed = false;
  for (const [at, block] of blocks.entries()) {
    const next = blocks[at + 1];
    if (read.has(block) || block.kind === 'heading') isNamed = false;
    if (read.has(block) || isNamed) continue;
    const hasContent = next !== undefined && next.kind !== 'heading' && !questions.has(next);
    isNamed = block.marker !== '' || block.kind === 'code' || (isTitle(block) && hasContent);
    if (isNamed) unread.push(block);
  }
  return unread;
}

export function warnOfUnread(block: Block): Diagnostic {
  const [line = ''] = block.text.trim().split('\n', 1);
  const quoted = line.length > MAX_QUOTED ? `Line ${block.lines[0]?.number}` : `"${line}"`;
  return place(
    warning(UNREAD_REQUEST, `${quoted} was not understood, so nothing was done about it.`, HOW_TO_ASK),
    block,
  );
}

function isTitle(block: Block): boolean {
  const style = readTitle(block)?.style;
  return style !== undefined && (style !== 'bare' || ENDS_IN_COLON.test(block.text));
}
