import type { Inline } from './inline.js';
import { columnOf, type Line } from './line.js';
import { type Range, rangeOnLine } from './range.js';

/** A heading, a code block, a rule, or one line of a paragraph or a table. A document is a flat list of them. */
export interface Block extends Inline {
  kind: 'heading' | 'text' | 'code' | 'rule';
  /** The content without `#`, `>`, list marker and checkbox. For code, the body. */
  text: string;
  /** A heading's depth; otherwise 0. */
  level: number;
  /** How many list items it is inside. */
  depth: number;
  /** The list marker, when this line opens an item. */
  marker: string;
  /** The item that it opens is a task. */
  checkbox: boolean;
  quoted: boolean;
  /** It is a further line of the paragraph above. */
  continues: boolean;
  /** It continues a paragraph without being indented under any list item, so its author may have meant a new one. */
  lazy: boolean;
  /** Characters of leading white space on its first line. */
  indent: number;
  /** Blank lines before it. */
  gap: number;
  /** A code block's info string. */
  info: string;
  /** In a table, the cells of its row. The dashes under the head have none. */
  cells: Inline[] | undefined;
  lines: Line[];
  /** Where `text` starts on the first line. */
  offset: number;
  /** What stands before `offset` is no part of it. */
  partial: boolean;
}

/** Where `block.text.slice(index)` stands in the text as the user gave it. For code, from fence to fence. */
export function positionOf({ kind, lines, offset, text }: Block, index = 0): Range {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return rangeOnLine(1);
  const column = columnOf(first, offset + index);
  const endColumn = columnOf(last, (kind === 'code' ? last.text.length : offset + text.length) - 1) + 1;
  if (first === last) return rangeOnLine(first.number, column, Math.max(column, endColumn));
  return { line: first.number, column, endLine: last.number, endColumn };
}

/** The block without its marker and the first `length` characters of its text, such as a label. */
export function dropLead(block: Block, length: number): Block {
  if (block.kind === 'code') return { ...block, marker: '', partial: true };
  const [text, blanked] = [block.text.slice(length), block.blanked.slice(length)];
  return { ...block, kind: 'text', level: 0, text, blanked, marker: '', offset: block.offset + length, partial: true };
}

/** The block's line up to `block.text[end]`. */
export function dropTail(block: Block, end: number): Block {
  const lines = block.lines.map((line) => ({ ...line, text: line.text.slice(0, block.offset + end) }));
  return { ...block, text: block.text.slice(0, end), blanked: block.blanked.slice(0, end), lines };
}

/** Whether `block`, which follows `first`, is indented into the list item that `first` opens. */
export function isInItem(block: Block, first: Block): boolean {
  return (
    first.marker !== '' && !block.lazy && (block.depth > first.depth || (block.depth === first.depth && !block.marker))
  );
}
