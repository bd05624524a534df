import type { Nodes, TableRow } from 'mdast';
import type { Block } from '../block.js';
import { blankCode, type Inline, offsetsOf, sliceInline } from '../inline.js';
import type { Line } from '../line.js';
import { parseMarkdown } from './processor.js';
import type { Part, Row } from './rows.js';

/** Where remark put one line. */
interface Place extends Pick<Block, 'kind' | 'level' | 'depth' | 'quoted' | 'continues' | 'checkbox'> {
  row?: TableRow;
  isTable?: true;
}

const PLAIN_TEXT: Place = { kind: 'text', level: 0, depth: 0, quoted: false, continues: false, checkbox: false };
const CHECKBOX = /^\[.\]\s+/;
const HEADING_MARK = /^#+\s*/;
const CLOSING_HASHES = / #{1,6}$/;
/** A label or a tag, which starts something new even without a blank line before it. */
const FRESH_START = /^(?:\**[^\sa-z`][^:：`]{0,30}[:：]|<\/?[a-z_-]+>)/;

/** The blocks of a document: their structure and their code spans from remark, and their text cut from the source. */
export function readBlocks(parts: Part[]): Block[] {
  return parts.flatMap(({ markdown, rows }) => {
    const { places, isCode } = readTree(markdown);
    const paragraphs: { row: Row; place: Place; content: Inline }[][] = [];
    for (const row of rows) {
      const place = places[row.line] ?? PLAIN_TEXT;
      const text = row.piece.code ? '' : row.piece.line.text.slice(row.prefix.end);
      const blanked =
        place.kind === 'rule' ? text : blankFlagged(text, isCode.subarray(row.start, row.start + text.length));
      const line = { row, place, content: { text, blanked } };
      if (place.continues && !place.isTable) paragraphs.at(-1)?.push(line);
      else paragraphs.push([line]);
    }
    return paragraphs.flatMap((lines) => {
      // One stray backtick would turn all the later code spans of its paragraph inside out.
      const hasStray = lines.some(({ row, content }) => isCode[row.start - 1] && FRESH_START.test(content.text));
      return lines.map(({ row, place, content: { text, blanked } }) =>
        toBlock(row, place, { text, blanked: hasStray ? blankCode(text) : blanked }),
      );
    });
  });
}

function blankFlagged(text: string, isCode: Uint8Array): string {
  let blanked = '';
  for (let start = isCode.indexOf(1); start >= 0; start = isCode.indexOf(1, blanked.length)) {
    const end = isCode.indexOf(0, start);
    blanked = (blanked + text.slice(blanked.length, start)).padEnd(end < 0 ? text.length : end, '\0');
  }
  return blanked + text.slice(blanked.length);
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
  return { ...toBlock(row, PLAIN_TEXT, { text, blanked: text }), partial: true };
}

/** The place of each line of the markdown, and a flag for each of its characters that is in a code span. */
function readTree(markdown: string): { places: Place[]; isCode: Uint8Array } {
  const places: Place[] = [];
  const isCode = new Uint8Array(markdown.length);
  const visit = (node: Nodes, around: Place) => {
    const [first, last] = [node.position?.start.line ?? 0, node.position?.end.line ?? 0];
    if (node.type === 'inlineCode') isCode.fill(1, ...offsetsOf(node));
    else if (node.type === 'heading') places[first] = { ...around, kind: 'heading', level: node.depth };
    else if (node.type === 'thematicBreak') places[first] = { ...around, kind: 'rule' };
    else if (node.type === 'paragraph') {
      for (let line = first; line <= last; line += 1) places[line] = { ...around, continues: line > first };
    } else if (node.type === 'table') {
      places[first + 1] = { ...around, continues: true, isTable: true };
      for (const [at, row] of node.children.entries())
        places[row.position?.start.line ?? 0] = { ...around, continues: at > 0, isTable: true, row };
    }
    if ('children' in node) {
      const inside = { ...around, quoted: around.quoted || node.type === 'blockquote' };
      if (node.type === 'listItem') Object.assign(inside, { depth: around.depth + 1, checkbox: node.checked != null });
      for (const child of node.children) visit(child, inside);
    }
  };
  visit(parseMarkdown(markdown), PLAIN_TEXT);
  return { places, isCode };
}

function toBlock({ piece: { line, gap, code }, prefix, start, lazy }: Row, place: Place, content: Inline): Block {
  const marker = prefix.marks.findLast((mark) => !mark.startsWith('>'))?.trim() ?? '';
  const isHeading = place.kind === 'heading' && !code;
  const checkbox = place.checkbox && marker !== '';
  const lead = (isHeading ? HEADING_MARK.exec(content.text) : checkbox && CHECKBOX.exec(content.text)) || [''];
  const end = isHeading ? CLOSING_HASHES.exec(content.text)?.index : undefined;
  const { text, blanked } = sliceInline(content, lead[0].length, end);
  return {
    kind: code ? 'code' : place.kind,
    text: code?.body ?? text,
    blanked: code?.body ?? blanked,
    level: isHeading ? place.level : 0,
    depth: place.depth,
    marker,
    checkbox,
    quoted: place.quoted,
    continues: place.continues,
    lazy,
    indent: prefix.indent,
    gap,
    info: code?.info ?? '',
    cells: place.isTable && cutCells(place.row, content, start),
    lines: code?.lines ?? [line],
    offset: prefix.end + lead[0].length,
    partial: false,
  };
}

/** The line of dashes under a table's head is no row, and has no cells. */
function cutCells(row: TableRow | undefined, content: Inline, start: number): Inline[] {
  return (row?.children ?? []).map(({ children }) => {
    const [first, last] = [children[0], children.at(-1)];
    if (!first || !last) return { text: '', blanked: '' };
    return sliceInline(content, offsetsOf(first)[0] - start, offsetsOf(last)[1] - start);
  });
}
