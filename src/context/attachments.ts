import path from 'node:path';
import { estimateTokenCount } from 'tokenx';
import { type Block, codeBlock, codeSpan, heading, list, writeMarkdown } from '../markdown/write.js';
import { printable, printableLine } from '../text/printable.js';
import type { Project } from './project.js';
import { OVER_LIMIT, type Refusal, readSelectedFile, selectFiles } from './select-files.js';

interface Attachments {
  /** The files, then the names of those that are not sent. */
  blocks: Block[];
  attached: string[];
  refused: Refusal[];
}

/** Real text has fewer bytes to a token, so a larger file cannot fit and is not read. */
const MAX_BYTES_PER_TOKEN = 16;
/** The part of the budget that is kept for naming the files that are not sent. */
const REFUSALS_SHARE = 0.2;
const MAX_REFUSALS_TOKENS = 400;

const EXTENSION_AS_LANGUAGE = /^\.([a-z\d]+)$/;
const FINAL_LINE_BREAK = /\r?\n$/;

/** Attaches what `patterns` name, as far as it fits in `tokens`. A file goes whole or not at all. */
export async function attachFiles(
  project: Project,
  patterns: string[],
  { base, tokens }: { base: string; tokens: number },
): Promise<Attachments> {
  const { selected, refused } = selectFiles(project, patterns, base);
  const tokensForRefusals = Math.min(tokens * REFUSALS_SHARE, MAX_REFUSALS_TOKENS);
  let room = tokens - tokensForRefusals;
  const blocks: Block[] = [];
  const attached: string[] = [];
  for (const file of selected) {
    const reading = await readSelectedFile(project, file, room * MAX_BYTES_PER_TOKEN);
    const section = 'text' in reading ? fileBlocks(file, reading.text) : [];
    const cost = countTokens(section);
    if ('reason' in reading || cost > room) {
      refused.push({ path: file, reason: 'reason' in reading ? reading.reason : OVER_LIMIT });
      continue;
    }
    room -= cost;
    blocks.push(...section);
    attached.push(file);
  }
  return { blocks: [...blocks, ...refusalBlocks(refused, tokensForRefusals)], attached, refused };
}

/** What blocks add to a message, with the blank line before them. */
export function countTokens(blocks: Block[]): number {
  return blocks.length === 0 ? 0 : estimateTokenCount(`${writeMarkdown(blocks)}\n`);
}

function fileBlocks(file: string, text: string): Block[] {
  const language = EXTENSION_AS_LANGUAGE.exec(path.extname(file))?.[1];
  return [heading(2, `File ${pathSpan(file)}`), codeBlock(printable(text).replace(FINAL_LINE_BREAK, ''), language)];
}

function refusalBlocks(refused: Refusal[], tokens: number): Block[] {
  if (refused.length === 0) return [];
  const items: string[] = [];
  let room = tokens;
  for (const refusal of refused) {
    const item = `${pathSpan(refusal.path)}: ${refusal.reason}`;
    room -= countTokens([list([item])]);
    if (room < 0) break;
    items.push(item);
  }
  if (items.length < refused.length) items.push(`${refused.length - items.length} not listed here`);
  return [heading(2, 'Files not sent'), list(items)];
}

function pathSpan(file: string): string {
  return codeSpan(printableLine(file) || ' ');
}
