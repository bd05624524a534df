import { columnOf, type Line } from './line.js';

/** A heading, a code block, a rule, or one line of a paragraph. A document is a flat list of them. */
export interface Block {
  kind: 'heading' | 'text' | 'code' | 'rule';
  /** The content without `#`, `>`, list marker and checkbox. For code, the body. */
  text: string;
  /** A heading's depth; otherwise 0. */
  level: number;
  /** How many list items it is inside. */
  depth: number;
  /** The list marker, when this line opens an item. */
  marker: string;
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
  lines: Line[];
  /** Where `text` starts on the first line. */
  offset: number;
  /** What stands before `offset` is no part of it. */
  partial: boolean;
}

/** The place of `block.text[index]` in the text as the user gave it. For code, the place of its fence. */
export function positionOf(block: Block, index = 0): { line: number; column: number } {
  const [line] = block.lines;
  return line ? { line: line.number, column: columnOf(line, block.offset + index) } : { line: 1, column: 1 };
}

/** The block without its marker and the first `length` characters of its text, such as a label. */
export function dropLead(block: Block, length: number): Block {
  if (block.kind === 'code') return { ...block, marker: '', partial: true };
  const text = block.text.slice(length);
  return { ...block, kind: 'text', level: 0, text, marker: '', offset: block.offset + length, partial: true };
}

/** Whether `block`, which follows `first`, is indented into the list item that `first` opens. */
export function isInItem(block: Block, first: Block): boolean {
  return (
    first.marker !== '' && !block.lazy && (block.depth > first.depth || (block.depth === first.depth && !block.marker))
  );
}
