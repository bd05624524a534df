import { cleanLine } from '../markdown/paste/clean-line.js';
import { readProse, VERBATIM } from '../markdown/slice.js';
import { readSource } from '../markdown/source.js';
import { type Block, codeBlock, codeSpan, list, prose } from '../markdown/write.js';
import { readFiles } from '../plan/files/list.js';
import { writeFiles } from '../plan/write-parts.js';
import { isNone, unwrapCode } from './read-values.js';
import { readOpening } from './sections.js';

/** A list item of one line, or a block that stands between items. */
export type Entry = string | Block;

const BREAK_OR_FENCE = /[\n\r\u2028\u2029]|```/;
const PLAIN_START = /^[\p{L}`"'(]/u;

/**
 * Writes entries as a bullet list. Fences stand outside it, at the margin: there no line ending of any kind, and no
 * indentation, can take text out of them.
 */
export function writeEntries(entries: Entry[]): Block[] {
  const groups: (string[] | Block)[] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (typeof entry !== 'string') groups.push(entry);
    else if (Array.isArray(last)) last.push(entry);
    else groups.push([entry]);
  }
  return groups.map((group) => (Array.isArray(group) ? list(group) : group));
}

/** `Label: value`, or the label and a verbatim fence if the value is not a plain line. */
export function field(label: string, value: string): Entry[] {
  if (value === '') return [`${label}:`];
  return isPlainLine(value) ? [`${label}: ${value}`] : fencedField(label, value);
}

/** A field whose value is a path or a command, in backticks. */
export function literalField(label: string, value: string): Entry[] {
  if (value === '') return field(label, value);
  const span = plainCodeSpan(value);
  return span ? field(label, span) : fencedField(label, value);
}

export function fencedField(label: string, value: string): Entry[] {
  return [`${label}:`, codeBlock(value, VERBATIM)];
}

/** A list item that `readItem` reads back. */
export function item(value: string): Entry[] {
  return isPlainLine(value) && PLAIN_START.test(value) && !isNone(value) ? [value] : fencedField('As written', value);
}

/** A list of files on one line or, if `readFiles` would not read that back, one a line in a verbatim fence. */
export function filesField(label: string, files: string[] | null): Entry[] {
  const line = writeFiles(files);
  const readsBack = isPlainLine(line) && JSON.stringify(readFiles(readSource(line).blocks)) === JSON.stringify(files);
  return readsBack ? field(label, line) : fencedField(label, files?.join('\n') ?? '');
}

/** The body of a section: the markdown itself or, if it could open a section or would be read differently, a fence. */
export function writeProse(text: string, sectionOf: (name: string) => string | undefined): Block[] {
  if (text === '') return [];
  const { blocks, problems } = readSource(`# Title\n\n${text}\n`);
  const body = blocks.slice(1);
  const isPlain =
    problems.length === 0 &&
    readProse(body) === text &&
    !text.includes('\r') &&
    body.every((block) => block.kind !== 'heading' && !readOpening(block, sectionOf));
  return [isPlain ? prose(text) : codeBlock(text, VERBATIM)];
}

/** `text` as a code span, if that reads back as `text`. */
export function plainCodeSpan(text: string): string | undefined {
  const span = isPlainLine(text) ? codeSpan(text) : '';
  return isPlainLine(span) && unwrapCode(span) === text ? span : undefined;
}

/** Whether text is one line that the reader leaves as it is. */
export function isPlainLine(text: string): boolean {
  if (text === '' || text !== text.trim() || BREAK_OR_FENCE.test(text)) return false;
  const line = `x ${text}`;
  return cleanLine({ number: 1, text: line, cuts: [] }).text === line;
}
