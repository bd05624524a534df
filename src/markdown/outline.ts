import type { Nodes } from 'mdast';
import { dropAnchors } from './anchors.js';
import type { Block } from './block.js';
import { parseMarkdown } from './processor.js';
import type { Member, Part } from './skeleton.js';

/** What remark found on one row of a skeleton. */
type Shape = Pick<Block, 'kind' | 'level' | 'depth' | 'quoted' | 'continues'>;

const PLAIN_TEXT: Shape = { kind: 'text', level: 0, depth: 0, quoted: false, continues: false };
const CHECKBOX = /^\[[ xX]\] +/;
const HEADING_MARK = /^#+\s*/;
const CLOSING_HASHES = / #{1,6}$/;

/** Documents repeat the same few skeletons, so small ones are remembered. */
const knownShapes = new Map<string, Shape[]>();
const MAX_KNOWN = 2000;
const MAX_KNOWN_LENGTH = 1000;

/** The blocks of a document: structure from remark's tree of each part, and text from the source. */
export function buildOutline(parts: Part[]): Block[] {
  const inThisDocument = new Map<string, Shape[]>();
  const blocks: Block[] = [];
  for (const { rows, members } of parts) {
    const skeleton = rows.join('\n');
    const shapes = knownShapes.get(skeleton) ?? inThisDocument.get(skeleton) ?? readShapes(skeleton);
    const isWorthKeeping = knownShapes.size < MAX_KNOWN && skeleton.length <= MAX_KNOWN_LENGTH;
    (isWorthKeeping ? knownShapes : inThisDocument).set(skeleton, shapes);
    for (const member of members) blocks.push(toBlock(member, shapes[member.row] ?? PLAIN_TEXT));
  }
  return dropAnchors(blocks);
}

function readShapes(skeleton: string): Shape[] {
  const shapes: Shape[] = [];
  const visit = (node: Nodes, around: Shape) => {
    const { start, end } = node.position ?? { start: { line: 0 }, end: { line: 0 } };
    if (node.type === 'heading') shapes[start.line] = { ...around, kind: 'heading', level: node.depth };
    else if (node.type === 'thematicBreak') shapes[start.line] = { ...around, kind: 'rule' };
    else if (node.type === 'paragraph') {
      for (let row = start.line; row <= end.line; row += 1) shapes[row] = { ...around, continues: row > start.line };
    } else if ('children' in node) {
      const depth = around.depth + (node.type === 'listItem' ? 1 : 0);
      const inside = { ...around, depth, quoted: around.quoted || node.type === 'blockquote' };
      for (const child of node.children) visit(child, inside);
    }
  };
  visit(parseMarkdown(skeleton), PLAIN_TEXT);
  return shapes;
}

function toBlock({ piece: { line, gap, code }, prefix, folded, lazy }: Member, shape: Shape): Block {
  const marker = prefix.marks.findLast((mark) => !mark.startsWith('>'))?.trim() ?? '';
  const isHeading = shape.kind === 'heading' && !code;
  const content = line.text.slice(prefix.end);
  const lead = isHeading ? HEADING_MARK.exec(content) : marker && CHECKBOX.exec(content);
  const text = lead ? content.slice(lead[0].length) : content;
  return {
    kind: code ? 'code' : shape.kind,
    text: code?.body ?? (isHeading ? text.replace(CLOSING_HASHES, '') : text),
    level: isHeading ? shape.level : 0,
    depth: shape.depth,
    marker,
    quoted: shape.quoted,
    continues: folded || shape.continues,
    lazy,
    indent: prefix.indent,
    gap,
    info: code?.info ?? '',
    lines: code?.lines ?? [line],
    offset: line.text.length - text.length,
    partial: false,
  };
}
