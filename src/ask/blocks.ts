import path from 'node:path';
import { type Block, codeBlock, codeSpan, heading, prose, writeMarkdown } from '../documents/markdown/write.js';
import { printable, printableLine } from '../text/printable.js';
import { estimateTokens } from '../text/tokens.js';
import { MASK } from '../workspace/secrets/secret-spans.js';
import { describeRange, type LineRange } from './parts.js';
import type { Project } from './project.js';

const EXTENSION_AS_LANGUAGE = /^\.([a-z\d]+)$/;
const FINAL_CARRIAGE_RETURN = /\r$/;

/** Counting is the slowest part of packing, and a file is counted at each level of the budget. */
const costs = new WeakMap<Block, number>();

/** What blocks add to a message, with the blank line before them. */
export function countTokens(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + costOf(block), 0);
}

function costOf(block: Block): number {
  const cost = costs.get(block) ?? estimateTokens(`${writeMarkdown([block])}\n`);
  costs.set(block, cost);
  return cost;
}

/** A file's name, masked, to put into a heading or a sentence. */
export async function pathSpan({ masker }: Project, file: string): Promise<string> {
  return codeSpan(printableLine(await masker.names(file)) || ' ');
}

/** `lines 10-60 of 900` */
export function describeLines(range: LineRange, lines: string[]): string {
  return `${range.from === range.to ? 'line' : 'lines'} ${describeRange(range)} of ${lines.length}`;
}

/** Each range of a file under a heading, which gives its lines unless it is the whole file. `name` is from `pathSpan`. */
export function fileBlocks(
  { file, name, lines }: { file: string; name: string; lines: string[] },
  ranges: LineRange[],
): Block[] {
  return ranges.flatMap((range) => [
    heading(2, isWhole(range, lines) ? `File ${name}` : `File ${name}, ${describeLines(range, lines)}`),
    ...sourceBlocks(file, lines, range),
  ]);
}

export function isWhole({ from, to }: LineRange, lines: string[]): boolean {
  return from === 1 && to === lines.length;
}

/**
 * Lines of a file as they are, with no numbers in front, so that an edit which quotes them finds them.
 * Where they had to be altered, a sentence says so.
 */
export function sourceBlocks(file: string, lines: string[], { from, to }: LineRange): Block[] {
  const text = lines
    .slice(from - 1, to)
    .join('\n')
    .replace(FINAL_CARRIAGE_RETURN, '');
  const shown = printable(text);
  const standIns = [
    ...(text.includes(MASK) ? [MASK] : []),
    ...(shown === text ? [] : ['a symbol for a control character']),
  ];
  const caveat = `A line with ${standIns.join(' or ')} differs from the file, so do not quote it in an edit.`;
  const code = codeBlock(shown, EXTENSION_AS_LANGUAGE.exec(path.extname(file))?.[1]);
  return standIns.length === 0 ? [code] : [code, prose(caveat)];
}
