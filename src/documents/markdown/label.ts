import type { Block } from './block.js';
import { blankCode, type Inline, replaceInline } from './inline.js';

/** `Name:`, `**Name:**` or `**Name**:`, and the space after it. */
const LABEL =
  /^(?:(\*\*|__|\*|_)([^:：`*\n]{1,60}?)(?:[:：] ?\1|\1(?: ?\([^()]{1,200}\))? ?[:：])|\*{0,2}([^:：`*\n]{1,60})[:：])\s*/;
/** A line that ends so introduces what is below it. */
export const ENDS_IN_COLON = /[:：]\**$/;
const BOLD_LINE = /^(\*\*|__)(?!\s)(.+)\1[:：]?$/;
const END_OF_SENTENCE = /^[a-z].*[.,;)]$/;
const FINAL_COLON = /[:：]$/;
const UNSPACED_HEADING = /^(#{2,6})(?=[^#\s])/;
const BOLD_MARK = /(?<![\w/*.])\*\*(?=[^\s/*])|(?<=[^\s/*])\*\*(?![\w/*])/g;

/** A line that could be a heading, and how it is marked as one. */
export interface Title {
  text: string;
  style: 'heading' | 'bold' | 'bare';
}

/** The label that a line starts with. `text.slice(length)` is its value. */
export function readLabel(text: string): { name: string; length: number } | undefined {
  const match = LABEL.exec(text);
  return match ? { name: (match[2] ?? match[3] ?? '').trim(), length: match[0].length } : undefined;
}

/** Whether a line without a colon can be a name. "files." is the end of a sentence that was wrapped. */
export function mayBeName(text: string): boolean {
  return !text.includes('`') && !END_OF_SENTENCE.test(text);
}

/** The text of a heading, of a bold line or of a bare line, without emphasis and a final colon. */
export function readTitle(block: Block): Title | undefined {
  if (block.quoted || block.marker || block.kind === 'code' || block.kind === 'rule') return undefined;
  const hashes = UNSPACED_HEADING.exec(block.text)?.[0] ?? '';
  const written = block.text.slice(hashes.length);
  const bold = readBold(written, block.blanked.slice(hashes.length));
  const text = (bold ?? written).replace(FINAL_COLON, '').trim();
  if (block.kind === 'heading' || hashes) return { text, style: 'heading' };
  return { text, style: bold === undefined ? 'bare' : 'bold' };
}

/** The inside of a line that is bold from end to end. */
export function readBold(text: string, blanked?: string): string | undefined {
  const [, mark = '', inside] = BOLD_LINE.exec(text) ?? [];
  return inside?.includes(mark) && (blanked ?? blankCode(text)).slice(2, 2 + inside.length).includes(mark)
    ? undefined
    : inside;
}

/** `text` without the `**` of bold text. Code spans and globs keep theirs. */
export function stripEmphasis(text: string): string {
  return text.includes('**') ? dropBold({ text, blanked: blankCode(text) }).text : text;
}

export function dropBold(inline: Inline): Inline {
  return inline.blanked.includes('**') ? replaceInline(inline, BOLD_MARK) : inline;
}
