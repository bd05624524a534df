import type { Piece } from '../paste/restore.js';
import { type Prefix, readPrefix } from './prefix.js';

/** A piece, and where it stands in the markdown of its part. */
export interface Row {
  piece: Piece;
  prefix: Prefix;
  /** Its line there, from 1. */
  line: number;
  /** The offset there of what follows its prefix. */
  start: number;
  lazy: boolean;
}

/** Whole top-level blocks, as repaired markdown. remark's time grows faster than a list does, so a long text has several. */
export interface Part {
  markdown: string;
  rows: Row[];
}

const HEADING = /^#{1,6}(?:[ \t]|$)/;
const RULE = /^(?:(?:- *){3,}|(?:\* *){3,}|_{3,}|={3,}|[─━⸻]+)$/;
const ONLY_MARKS = /^[-*_\s]*$/;
const BACKTICKED = /`[^`]*`/g;
const TAB = '    ';
const ROWS_IN_PART = 200;
const MAX_ROWS_IN_PARAGRAPH = 1000;

/** Writes restored text as markdown that remark reads the way its author meant. */
export function writeParts(pieces: Piece[]): Part[] {
  let part: Part = { markdown: '', rows: [] };
  const parts = [part];
  let rowsInBlock = 0;
  let margin = 0;
  let inList = false;
  let above: Kind = 'block';
  for (const piece of pieces) {
    const { prefix, content, kind } = readRow(piece);
    const indent = piece.line.text.slice(0, prefix.indent).replaceAll('\t', TAB).length;
    const isJoined = kind !== 'block' && kind === above && piece.gap === 0;
    const opensItem = prefix.marks.length > 0 && !prefix.marks[0]?.startsWith('>');
    const continues = isJoined && !opensItem && rowsInBlock < MAX_ROWS_IN_PARAGRAPH;
    // No list item holds a line that is less than two columns to the right of its marker.
    const isOutside = !inList || indent < margin + 2;
    const opensBlock = isOutside && !continues;
    // A blank line costs remark as much as any other, and means something only after a paragraph.
    const needsBlank = above !== 'block' && kind !== 'block' && !continues && !opensItem;
    const blank = needsBlank || (opensBlock && prefix.marks[0]?.startsWith('>')) ? '\n' : '';
    if (opensBlock) [margin, inList, rowsInBlock] = [indent, opensItem, 0];
    if (opensBlock && part.rows.length >= ROWS_IN_PART) {
      part = { markdown: '', rows: [] };
      parts.push(part);
    }
    const lead = blank + ' '.repeat(isOutside ? 0 : indent - margin) + prefix.marks.map(plainMark).join('');
    const line = (part.rows.at(-1)?.line ?? 0) + blank.length + 1;
    const lazy = continues && isOutside && prefix.marks.length === 0;
    part.rows.push({ piece, prefix, line, start: part.markdown.length + lead.length, lazy });
    part.markdown += `${lead}${content}\n`;
    rowsInBlock += 1;
    above = kind;
  }
  return parts;
}

/** Only a line of the same kind can go on from `words` or `cells`, and none from a `block`. */
type Kind = 'words' | 'cells' | 'block';

function readRow({ line, code }: Piece): { prefix: Prefix; content: string; kind: Kind } {
  const prefix = readPrefix(line.text);
  // Code is withheld. An empty heading ends a paragraph and nests just as a fenced block does.
  if (code) return { prefix, content: '#', kind: 'block' };
  if (RULE.test(line.text.slice(prefix.indent)))
    return { prefix: { indent: prefix.indent, marks: [], end: prefix.indent }, content: '***', kind: 'block' };
  const content = line.text.slice(prefix.end);
  if (HEADING.test(content)) return { prefix, content, kind: 'block' };
  if (ONLY_MARKS.test(content)) return { prefix, content: 'x', kind: 'words' };
  if (!content.startsWith('|')) return { prefix, content, kind: 'words' };
  // GFM would end a cell in the middle of `a | b`.
  return { prefix, content: content.replace(BACKTICKED, (span) => span.replaceAll('|', '!')), kind: 'cells' };
}

/** Every marker becomes a narrow bullet, so that two spaces of indentation nest under `1.` as authors expect. */
function plainMark(mark: string): string {
  return mark.startsWith('>') ? '> ' : '- ';
}
