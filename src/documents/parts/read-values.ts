import { type Block, dropLead } from '../markdown/block.js';
import { blankCode, findCodeSpans } from '../markdown/inline.js';
import { readProse, readVerbatim, sliceBlocks, trimBlocks } from '../markdown/slice.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import { words } from './words.js';

const noneWord = createVocabulary({
  none: words(`none, nothing, n/a, no, none found, none noted, no findings, no issues, no issues found,
    none identified, none known, no changes, no deviations, empty, 없음, 없습니다, 해당 없음, 변경 없음, なし,
    特になし, ありません, 変更なし, 无, 無, 没有, 沒有, 暂无, 无变更`),
});
const PLAIN_SPAN = /^`[^` ][^`]*`$/;
const TABLE_BORDER = /^[\s|:]{0,8}-[\s|:-]*$/;
const CELL_BORDER = /(?<!\\)\||\t/g;

/** Whether a text says only that there is nothing. */
export function isNone(text: string): boolean {
  return noneWord(text) !== undefined;
}

/** Whether a section is empty or says only that there is nothing. */
export function holdsNothing(blocks: Block[]): boolean {
  const [first, second] = trimBlocks(blocks);
  return !first || (!second && first.kind === 'text' && isNone(first.text));
}

/** A path, command or output: the inside of a lone code block or code span, or else the text. */
export function readLiteral(blocks: Block[]): string {
  const [first, second] = trimBlocks(blocks);
  if (first?.kind === 'code' && !second) return first.text;
  return unwrapCode(sliceBlocks(blocks));
}

/** `text` without its backticks, if it is one code span. */
export function unwrapCode(text: string): string {
  if (!text.startsWith('`')) return text;
  // Most values are this plain, and a list of thousands of files should not cost a parse each.
  if (PLAIN_SPAN.test(text)) return text.slice(1, -1);
  const [span] = findCodeSpans(text);
  return span?.start === 0 && span.end === text.length ? span.value : text;
}

/** Splits a section into its outermost list items or, where the list markers are lost, into its lines. */
export function splitItems(blocks: Block[]): Block[][] {
  const kept = trimBlocks(blocks).filter(({ kind }) => kind !== 'rule');
  const isList = kept.some(({ marker }) => marker);
  const depth = kept.reduce((least, block) => (block.marker ? Math.min(least, block.depth) : least), Infinity);
  const items: Block[][] = [];
  for (const block of kept) {
    const opens = isList ? block.depth < depth || (block.marker && block.depth === depth) : true;
    const current = items.at(-1);
    if (current && (block.kind === 'code' || !opens)) current.push(block);
    else items.push([block.kind === 'code' ? block : dropLead(block, 0)]);
  }
  return items;
}

/** The value of a list item. One that could not be written on its line is in the verbatim fence after it. */
export function readItem(blocks: Block[], read = readProse): string {
  return readVerbatim(blocks.slice(1)) ?? read(blocks);
}

/** Whether a line is the row of dashes under a table's head. */
export function isTableBorder(text: string): boolean {
  return TABLE_BORDER.test(text);
}

/** The cells of a table row, which has tabs for borders after a select-all. */
export function readCells(text: string): string[] | undefined {
  if (!text.startsWith('|') && !text.includes('\t')) return undefined;
  const borders = Array.from(blankCode(text).matchAll(CELL_BORDER), ({ index }) => index);
  const cells = [-1, ...borders].map((border, at) => text.slice(border + 1, borders[at]).trim());
  return cells.slice(text.startsWith('|') ? 1 : 0, text.endsWith('|') ? -1 : undefined);
}
