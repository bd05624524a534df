import type { Nodes } from 'mdast';
import { parseMarkdown } from './structure/processor.js';

/** Text as it was written, and the same text with each code span blanked by NULs, so that a search passes over code. */
export interface Inline {
  text: string;
  blanked: string;
}

/** A code span: `text.slice(start, end)` holds its backticks, and `value` is what they enclose. */
export interface CodeSpan {
  start: number;
  end: number;
  value: string;
}

const BLANKED = /\0+/g;
const TICKS = /^`*/;
const LINE_ENDING = /[\r\n\0]/g;
/** Keeps remark from reading the start of a lone line as a heading or a list. */
const LEAD = 'x ';

export function sliceInline({ text, blanked }: Inline, start: number, end?: number): Inline {
  return { text: text.slice(start, end), blanked: blanked.slice(start, end) };
}

export function trimInline(inline: Inline): Inline {
  const start = inline.text.length - inline.text.trimStart().length;
  return sliceInline(inline, start, start + inline.text.trim().length);
}

/** Joins pieces of text. A plain string holds no code. */
export function joinInline(...pieces: (Inline | string)[]): Inline {
  const inlines = pieces.map((piece) => (typeof piece === 'string' ? { text: piece, blanked: piece } : piece));
  return { text: inlines.map(({ text }) => text).join(''), blanked: inlines.map(({ blanked }) => blanked).join('') };
}

/** Replaces what the global `pattern` matches outside code. */
export function replaceInline(inline: Inline, pattern: RegExp, replacement = ''): Inline {
  const result = { text: '', blanked: '' };
  let end = 0;
  for (const { index, 0: match } of inline.blanked.matchAll(pattern)) {
    result.text += inline.text.slice(end, index) + replacement;
    result.blanked += inline.blanked.slice(end, index) + replacement;
    end = index + match.length;
  }
  return { text: result.text + inline.text.slice(end), blanked: result.blanked + inline.blanked.slice(end) };
}

export function spansOf({ text, blanked }: Inline): CodeSpan[] {
  if (!blanked.includes('\0')) return [];
  return Array.from(blanked.matchAll(BLANKED), ({ index, 0: { length } }) => {
    const written = text.slice(index, index + length);
    const ticks = TICKS.exec(written)?.[0].length ?? 0;
    return { start: index, end: index + length, value: unpad(written.slice(ticks, length - ticks)) };
  });
}

export function offsetsOf({ position }: Nodes): [start: number, end: number] {
  return [position?.start.offset ?? 0, position?.end.offset ?? 0];
}

/** Blanks the code spans of a text that is no block of a document. A block has been blanked already. */
export function blankCode(text: string): string {
  if (!text.includes('`')) return text;
  const [paragraph] = parseMarkdown(LEAD + text.replace(LINE_ENDING, ' ')).children;
  let blanked = '';
  for (const node of paragraph?.type === 'paragraph' ? paragraph.children : []) {
    const [start, end] = offsetsOf(node);
    if (node.type === 'inlineCode')
      blanked += text.slice(blanked.length, start - LEAD.length) + '\0'.repeat(end - start);
  }
  return blanked + text.slice(blanked.length);
}

export function findCodeSpans(text: string): CodeSpan[] {
  return spansOf({ text, blanked: blankCode(text.replaceAll('\0', ' ')) });
}

function unpad(value: string): string {
  return value.startsWith(' ') && value.endsWith(' ') && value.trim() !== '' ? value.slice(1, -1) : value;
}
