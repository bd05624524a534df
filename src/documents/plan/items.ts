import { type Block, dropLead } from '../../markdown/block.js';
import { readVerbatim, sliceBlocks, trimBlocks } from '../../markdown/slice.js';
import { isWrapped } from './joints.js';
import { emptyValue } from './vocabulary.js';

/** "Stop and report if:" says no more than the section's heading does. */
const IDLE_LEAD_IN = /^(?:stop|halt|do not|don't|never)\b[^`]{0,120}:$/i;

/** The items of a section such as Do not: its list items or, where the bullets were lost, its lines. */
export function readItems(body: Block[]): { text: string; blocks: Block[] }[] {
  const blocks = trimBlocks(body).filter(({ kind }) => kind !== 'rule');
  const depth = blocks.find(({ marker }) => marker)?.depth;
  const groups: Block[][] = [];
  for (const block of blocks) {
    const open = groups.at(-1);
    if (open && belongsTo(open, block, depth)) open.push(block);
    else groups.push([block]);
  }
  const items = groups.map((group) => ({ text: readItem(group), blocks: group }));
  const [first, second] = items;
  if (!first || first.blocks[0]?.kind === 'code') return items;
  if (!second) return emptyValue(first.text) === 'none' && !first.text.includes('`') ? [] : items;
  return !first.blocks[0]?.marker && IDLE_LEAD_IN.test(first.text) ? items.slice(1) : items;
}

function belongsTo(open: Block[], block: Block, listDepth: number | undefined): boolean {
  if (block.marker) return block.depth > (listDepth ?? 0);
  if (listDepth !== undefined) return block.continues || block.depth >= listDepth;
  return block.kind === 'code' || (block.continues && isWrapped(open.at(-1), block));
}

function readItem([first, ...rest]: Block[]): string {
  const blocks = first ? [dropLead(first, 0), ...rest] : [];
  return readVerbatim(blocks) ?? sliceBlocks(blocks);
}
