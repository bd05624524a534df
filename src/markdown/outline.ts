import type { Nodes, TableRow } from 'mdast';
import type { Block } from './block.js';
import { type Inline, joinInline, maskCode, maskTree, offsetsOf, sliceInline } from './inline.js';
import type { Line } from './line.js';
import { parseMarkdown, parseWithTables } from './processor.js';
import { joinParts, type Part, type Row } from './rows.js';

/** What remark found on one line. */
interface Shape extends Pick<Block, 'kind' | 'level' | 'depth' | 'quoted' | 'continues' | 'checkbox'> {
  row?: TableRow;
  isTable?: true;
  /** The line on which its paragraph starts. */
  paragraph?: number;
}

const PLAIN_TEXT: Shape = { kind: 'text', level: 0, depth: 0, quoted: false, continues: false, checkbox: false };
const TABLE_BORDER = /^[ >]*(?=.*\|)[|:-][ |:-]+$/m;
const CHECKBOX = /^\[.\]\s+/;
const HEADING_MARK = /^#+\s*/;
const CLOSING_HASHES = / #{1,6}$/;
/** A label or a tag, which starts something new even without a blank line before it. */
const FRESH_START = /^(?:\**[^\sa-z`][^:：`]{0,30}[:：]|<\/?[a-z_-]+>)/;
const INLINE_MARKUP = /[`|]/;
/** remark's time grows faster than its input, so it reads a document a few parts at a time, each line once. */
const PARTS_AT_ONCE = 32;
/** Parts with no code span and no table differ only in their words, so one tree serves all of a shape. */
const knownShapes = new Map<string, Shape[]>();
const MAX_KNOWN_SHAPES = 500;

/** The blocks of a document: their structure from remark's tree, and their text cut from the source. */
export function readBlocks(parts: Part[]): Block[] {
  const marked = parts.filter(({ markdown }) => INLINE_MARKUP.test(markdown));
  const blocks = parts.flatMap((part) => (INLINE_MARKUP.test(part.markdown) ? [] : readPlain(part)));
  for (let at = 0; at < marked.length; at += PARTS_AT_ONCE)
    for (const block of readMarked(joinParts(marked.slice(at, at + PARTS_AT_ONCE)))) blocks.push(block);
  // A fence on the line of its label is the only block that shares a line.
  const place = ({ lines, kind }: Block) => (lines[0]?.number ?? 0) + (kind === 'code' ? 0.5 : 0);
  return blocks.sort((a, b) => place(a) - place(b));
}

function readPlain({ shape, rows }: Part): Block[] {
  if (knownShapes.size === MAX_KNOWN_SHAPES) knownShapes.clear();
  const shapes = knownShapes.get(shape) ?? readShapes(parseMarkdown(shape));
  knownShapes.set(shape, shapes);
  return rows.map((row) => toBlock(row, shapes[row.line] ?? PLAIN_TEXT, joinInline(wordsOf(row))));
}

function wordsOf({ piece, prefix }: Row): string {
  return piece.code ? '' : piece.line.text.slice(prefix.end);
}

function readMarked({ markdown, rows }: Pick<Part, 'markdown' | 'rows'>): Block[] {
  const tree = TABLE_BORDER.test(markdown) ? parseWithTables(markdown) : parseMarkdown(markdown);
  const shapes = readShapes(tree);
  const mask = maskTree(markdown, tree);
  // One stray backtick would turn all the later code spans of its paragraph inside out.
  const overrun = rows.filter(
    ({ start }) => mask[start - 1] === '\0' && FRESH_START.test(markdown.slice(start, start + 40)),
  );
  const broken = new Set(overrun.map(({ line }) => shapes[line]?.paragraph));
  return rows.map((row) => {
    const shape = shapes[row.line] ?? PLAIN_TEXT;
    const text = wordsOf(row);
    const own = mask.slice(row.start, row.start + text.length);
    if (!own.includes('\0')) return toBlock(row, shape, { text, mask: text });
    return toBlock(row, shape, { text, mask: broken.has(shape.paragraph) ? maskCode(text) : own });
  });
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
      for (let line = first; line <= last; line += 1)
        shapes[line] = { ...around, continues: line > first, paragraph: first };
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
