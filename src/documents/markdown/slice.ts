import type { Block } from './block.js';
import { COMMENT } from './code-block.js';
import { columnOf, dedent } from './line.js';
import { type Range, rangeOnLine } from './range.js';

/** The info string of a fence that holds a value exactly, because as markdown it would be read differently. */
export const VERBATIM = 'text verbatim';

const FENCE = /```|~~~/;
const ONLY_A_FENCE = /^\s*[`~]{3,}$/;
const NOT_A_TAB = /[^\t]/g;

/** The markdown of `blocks` as it was written, dedented, and without rules at either end. */
export function sliceBlocks(blocks: Block[]): string {
  const kept = trimBlocks(blocks);
  const margin = kept.reduce((least, block) => (block.partial ? least : Math.min(least, block.indent)), Infinity);
  const write = (block: Block, at: number) => '\n'.repeat(at > 0 ? block.gap : 0) + writeBlock(block, margin);
  return kept.map(write).join('\n');
}

/** Code is written from its body, which has kept its bytes, at the indentation of its fence. */
function writeBlock(block: Block, margin: number): string {
  const [first = '', ...rest] = block.lines.map(({ text }) => text);
  const opening = block.partial ? first.slice(block.offset) : dedent(first, margin);
  if (block.kind !== 'code' || block.info === COMMENT)
    return [opening, ...rest.map((text) => dedent(text, margin))].join('\n');
  const indent = opening.slice(0, opening.search(FENCE)).replace(NOT_A_TAB, ' ');
  const body = rest.length > 1 ? block.text.split('\n').map((text) => text && indent + text) : [];
  const closing = rest.slice(-1).filter((text) => ONLY_A_FENCE.test(text));
  return [opening, ...body, ...closing.map((text) => indent + text.trim())].join('\n');
}

/** A value written as markdown, or exactly the body of a lone verbatim fence. */
export function readProse(blocks: Block[]): string {
  return readVerbatim(blocks) ?? sliceBlocks(blocks);
}

/** The body of `blocks`, if they are one verbatim fence. */
export function readVerbatim(blocks: Block[]): string | undefined {
  const [first, second] = trimBlocks(blocks);
  return first?.info === VERBATIM && !second ? first.text : undefined;
}

/** `blocks` without the rules and emptied labels at either end. */
export function trimBlocks<Kind extends Block>(blocks: Kind[]): Kind[] {
  const start = blocks.findIndex(hasContent);
  return start < 0 ? [] : blocks.slice(start, blocks.findLastIndex(hasContent) + 1);
}

/** The place where the first line of `needle` first stands in `blocks`. */
export function findInBlocks(blocks: Block[], needle: string): Range | undefined {
  const [wanted = ''] = needle.split('\n', 1);
  for (const block of blocks) {
    for (const [row, line] of block.lines.entries()) {
      const index = line.text.indexOf(wanted, row === 0 ? block.offset : 0);
      if (index >= 0)
        return rangeOnLine(line.number, columnOf(line, index), columnOf(line, index + wanted.length - 1) + 1);
    }
  }
  return undefined;
}

function hasContent(block: Block): boolean {
  return block.kind !== 'rule' && !(block.partial && block.kind === 'text' && block.text === '');
}
