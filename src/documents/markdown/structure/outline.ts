import type { Nodes, TableRow } from 'mdast';
import type { Block } from '../block.js';
import { type Inline, maskParagraphs, offsetsOf, sliceInline } from '../inline.js';
import type { Line } from '../line.js';
import { parseMarkdown, parseWithTables } from './processor.js';
import type { Part, Row } from './rows.js';

/** What remark found on one line. */
interface Shape extends Pick<Block, 'kind' | 'level' | 'depth' | 'quoted' | 'continues' | 'checkbox'> {
  row?: TableRow;
  isTable?: true;
}

const PLAIN_TEXT: Shape = { kind: 'text', level: 0, depth: 0, quoted: false, continues: false, checkbox: false };
const TABLE_BORDER = /^[ >]*(?=.*\|)[|:-][ |:-]+$/m;
const CHECKBOX = /^\[.\]\s+/;
const HEADING_MARK = /^#+\s*/;
const CLOSING_HASHES = / #{1,6}$/;
/** A label or a tag, which starts something new even without a blank line before it. */
const FRESH_START = /^(?:\**[^\sa-z`][^:：`]{0,30}[:：]|<\/?[a-z_-]+>)/;
/** Parts with no table differ only in their words, so one tree serves all of a shape. */
const knownShapes = new Map<string, Shape[]>();
const MAX_KNOWN_SHAPES = 500;

/** The blocks of a document: their structure and their code spans from remark, and their text cut from the source. */
export function readBlocks(parts: Part[]): Block[] {
  const paragraphs: { row: Row; shape: Shape; text: string }[][] = [];
  for (const part of parts) {
    const shapes = shapesOf(part);
    for (const row of part.rows) {
      const shape = shapes[row.line] ?? PLAIN_TEXT;
      const line = { row, shape, text: row.piece.code ? '' : row.piece.line.text.slice(row.prefix.end) };
      if (shape.continues && !shape.isTable) paragraphs.at(-1)?.push(line);
      else paragraphs.push([line]);
    }
  }
  const masks = maskParagraphs(paragraphs.map((lines) => lines.map(({ text }) => text).join(' ')));
  return paragraphs.flatMap((lines, at) => {
    const inlines = cutMask(lines, masks[at] ?? '');
    return lines.map(({ row, shape, text }, index) => toBlock(row, shape, { text, mask: inlines[index] ?? text }));
  });
}

function shapesOf({ markdown, shape }: Part): Shape[] {
  if (markdown.includes('|') && TABLE_BORDER.test(markdown)) return readShapes(parseWithTables(markdown));
  if (knownShapes.size === MAX_KNOWN_SHAPES) knownShapes.clear();
  const shapes = knownShapes.get(shape) ?? readShapes(parseMarkdown(shape));
  knownShapes.set(shape, shapes);
  return shapes;
}

/** The mask of each line of a paragraph. */
function cutMask(lines: { text: string }[], mask: string): string[] {
  const masks: string[] = [];
  let start = 0;
  for (const { text } of lines) {
    // One stray backtick would turn all the later code spans of its paragraph inside out.
    if (mask[start - 1] === '\0' && FRESH_START.test(text)) return maskParagraphs(lines.map((line) => line.text));
    masks.push(mask.slice(start, start + text.length));
    start += text.length + 1;
  }
  return masks;
}

/** A line from outside the markdown, such as a value in front matter, as a block whose text starts at `offset`. */
export function plainBlock(line: Line, offset: number): Block {
  const text = line.text.slice(offset);
  const row = {
    piece: { line, gap: 1 },
    prefix: { indent: 0, marks: [], end: offset },
    line: 1,
    start: 0,
    lazy: false,
  };
  return { ...toBlock(row, PLAIN_TEXT, { text, mask: text }), partial: true };
}

function readShapes(tree: Nodes): Shape[] {
  const shapes: Shape[] = [];
  const visit = (node: Nodes, around: Shape) => {
    const [first, last] = [node.position?.start.line ?? 0, node.position?.end.line ?? 0];
    if (node.type === 'heading') shapes[first] = { ...around, kind: 'heading', level: node.depth };
    else if (node.type === 'thematicBreak') shapes[first] = { ...around, kind: 'rule' };
    else if (node.type === 'paragraph') {
      for (let line = first; line <= last; line += 1) shapes[line] = { ...around, continues: line > first };
    } else if (node.type === 'table') {
      shapes[first + 1] = { ...around, continues: true, isTable: true };
      for (const [at, row] of node.children.entries())
        shapes[row.position?.start.line ?? 0] = { ...around, continues: at > 0, isTable: true, row };
    } else if ('children' in node) {
      const inside = { ...around, quoted: around.quoted || node.type === 'blockquote' };
      if (node.type === 'listItem') Object.assign(inside, { depth: around.depth + 1, checkbox: node.checked != null });
      for (const child of node.children) visit(child, inside);
    }
  };
  visit(tree, PLAIN_TEXT);
  return shapes;
}

function toBlock({ piece: { line, gap, code }, prefix, start, lazy }: Row, shape: Shape, content: Inline): Block {
  const marker = prefix.marks.findLast((mark) => !mark.startsWith('>'))?.trim() ?? '';
  const isHeading = shape.kind === 'heading' && !code;
  const checkbox = shape.checkbox && marker !== '';
  const lead = (isHeading ? HEADING_MARK.exec(content.text) : checkbox && CHECKBOX.exec(content.text)) || [''];
  const end = isHeading ? CLOSING_HASHES.exec(content.text)?.index : undefined;
  const { text, mask } = sliceInline(content, lead[0].length, end);
  return {
    kind: code ? 'code' : shape.kind,
    text: code?.body ?? text,
    mask: code?.body ?? mask,
    level: isHeading ? shape.level : 0,
    depth: shape.depth,
    marker,
    checkbox,
    quoted: shape.quoted,
    continues: shape.continues,
    lazy,
    indent: prefix.indent,
    gap,
    info: code?.info ?? '',
    cells: shape.isTable && cutCells(shape.row, content, start),
    lines: code?.lines ?? [line],
    offset: prefix.end + lead[0].length,
    partial: false,
  };
}

/** The line of dashes under a table's head is no row, and has no cells. */
function cutCells(row: TableRow | undefined, content: Inline, start: number): Inline[] {
  return (row?.children ?? []).map(({ children }) => {
    const [first, last] = [children[0], children.at(-1)];
    if (!first || !last) return { text: '', mask: '' };
    return sliceInline(content, offsetsOf(first)[0] - start, offsetsOf(last)[1] - start);
  });
}
