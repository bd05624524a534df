import type { Block } from './block.js';
import { columnOf, dedent } from './line.js';

/** The info string of a fence that holds a value exactly, because as markdown it would be read differently. */
export const VERBATIM = 'text verbatim';

/** The markdown of `blocks` as it was written, dedented, and without rules at either end. */
export function sliceBlocks(blocks: Block[]): string {
  const kept = trimBlocks(blocks);
  const margin = kept.reduce((least, block) => (block.partial ? least : Math.min(least, block.indent)), Infinity);
  const lines: string[] = [];
  for (const block of kept) {
    const gap = lines.length > 0 ? '\n'.repeat(block.gap) : '';
    const cut = block.partial ? block.offset : margin;
    const texts = block.lines.map(({ text }, index) =>
      index === 0 && block.partial ? text.slice(cut) : dedent(text, cut),
    );
    lines.push(gap + texts.join('\n'));
  }
  return lines.join('\n');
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
export function trimBlocks(blocks: Block[]): Block[] {
  const start = blocks.findIndex(hasContent);
  return start < 0 ? [] : blocks.slice(start, blocks.findLastIndex(hasContent) + 1);
}

/** The place where the first line of `needle` first stands in `blocks`. */
export function findInBlocks(blocks: Block[], needle: string): { line: number; column: number } | undefined {
  const [wanted = ''] = needle.split('\n', 1);
  for (const block of blocks) {
    for (const [row, line] of block.lines.entries()) {
      const index = line.text.indexOf(wanted, row === 0 ? block.offset : 0);
      if (index >= 0) return { line: line.number, column: columnOf(line, index) };
    }
  }
  return undefined;
}

function hasContent(block: Block): boolean {
  return block.kind !== 'rule' && !(block.partial && block.kind === 'text' && block.text === '');
}
