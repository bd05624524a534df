import { type Prefix, readPrefix } from './prefix.js';
import type { Piece } from './restore.js';

/** A piece and the line of its part's skeleton that stands for it. */
export interface Member {
  piece: Piece;
  prefix: Prefix;
  row: number;
  /** A further line of the paragraph on `row`, which remark need not see. */
  folded: boolean;
  lazy: boolean;
}

/** One top-level block with all that is nested in it. `rows` is its markup alone: `- Files: a.ts` is `- x`. */
export interface Part {
  rows: string[];
  members: Member[];
}

const HEADING_MARK = /^#{1,6}(?=\s|$)/;
const RULE = /^(?:(?:- *){3,}|(?:\* *){3,}|_{3,}|={3,}|[─━⸻]+)$/;
const TAB = '    ';
const WORDS = 'x';

/**
 * Reduces a document to its markup, in parts that remark can read one at a time. remark's cost is by the character and
 * grows faster than the text, so it is given neither words nor code, and never a whole document.
 */
export function buildSkeleton(pieces: Piece[]): Part[] {
  const parts: Part[] = [];
  let part: Part = { rows: [], members: [] };
  let margin = 0;
  let inList = false;
  let inParagraph = false;
  for (const piece of pieces) {
    const { prefix, content } = reduce(piece);
    const indent = piece.line.text.slice(0, prefix.indent).replaceAll('\t', TAB).length;
    const folded: boolean = inParagraph && piece.gap === 0 && prefix.marks.length === 0 && content === WORDS;
    // No list item holds a line that is less than two columns to the right of its marker.
    const isOutside = !inList || indent < margin + 2;
    if (!folded) {
      if (isOutside) {
        part = { rows: [], members: [] };
        parts.push(part);
        margin = indent;
        inList = prefix.marks.length > 0 && !prefix.marks[0]?.startsWith('>');
      } else if (piece.gap > 0) part.rows.push('');
      const lead = ' '.repeat(indent - margin) + prefix.marks.map(plainMark).join('');
      part.rows.push(lead + content);
    }
    part.members.push({ piece, prefix, row: part.rows.length, folded, lazy: folded && isOutside });
    inParagraph = content === WORDS && !piece.code;
  }
  return parts;
}

function reduce({ line, code }: Piece): { prefix: Prefix; content: string } {
  const prefix = readPrefix(line.text);
  // An empty heading ends a paragraph and nests just as a fenced block does, in one character.
  if (code) return { prefix, content: '#' };
  if (RULE.test(line.text.slice(prefix.indent))) {
    return { prefix: { indent: prefix.indent, marks: [], end: prefix.indent }, content: '***' };
  }
  return { prefix, content: HEADING_MARK.exec(line.text.slice(prefix.end, prefix.end + 7))?.[0] ?? WORDS };
}

/** Every marker becomes a narrow bullet, so that two spaces of indentation nest under `1.` as authors expect. */
function plainMark(mark: string): string {
  return mark.startsWith('>') ? '> ' : '- ';
}
