import type { Block } from '../markdown/block.js';
import { findCodeSpans } from '../markdown/inline.js';
import { readVerbatim, trimBlocks } from '../markdown/slice.js';
import { holdsNothing } from '../parts/read-values.js';

const SHELLS = new Set(['', 'sh', 'bash', 'shell', 'zsh']);
const BEFORE_COMMAND = /^(?:run:? )?$/i;
/** What follows a command is nothing, or a remark that is set off from it. */
const AFTER_COMMAND = /^(?:[.,;]?$|[:：] | ?[—–→（]| [-(#]| (?:to|for|so) )/;

/**
 * The commands of a list: each item that is one code span, and each shell fence, which is one script. Since they will be
 * run, nothing else is guessed at: any other item is `unread`.
 */
export function readCommands(list: Block[]): { commands: string[]; unread: Block[] } {
  const blocks = holdsNothing(list) ? [] : trimBlocks(list).filter(({ kind }) => kind !== 'rule');
  const [commands, unread]: [string[], Block[]] = [[], []];
  let isOver = false;
  for (const [at, block] of blocks.entries()) {
    const command = isOver || block.depth > 1 ? undefined : readCommand(block);
    const isItem = block.marker !== '' || block.kind === 'code';
    const labelsVerbatim = readVerbatim(blocks.slice(at + 1, at + 2)) !== undefined;
    if (command?.trim()) commands.push(command);
    else if (labelsVerbatim) continue;
    else if (isItem || (block.depth === 0 && commands.length === 0 && !introduces(block, blocks[at + 1])))
      unread.push(block);
    // What stands under a later paragraph, such as "Do not run:", is another list.
    else if (commands.length > 0 && (block.depth === 0 || block.lazy)) isOver = true;
  }
  return { commands, unread };
}

function readCommand(block: Block): string | undefined {
  const { kind, text, info, quoted, depth, marker } = block;
  if (quoted) return undefined;
  if (kind === 'code') return readVerbatim([block]) ?? (SHELLS.has(info) && !text.startsWith('$ ') ? text : undefined);
  const [span] = depth === 0 || marker ? findCodeSpans(text) : [];
  const standsAlone =
    span && BEFORE_COMMAND.test(text.slice(0, span.start)) && AFTER_COMMAND.test(text.slice(span.end));
  return standsAlone ? span.value : undefined;
}

function introduces(block: Block, next: Block | undefined): boolean {
  return block.kind === 'text' && next !== undefined && (next.marker !== '' || next.kind === 'code');
}
