import { codeBlock, prose, writeMarkdown } from '../documents/markdown/write.js';
import { printable } from '../text/printable.js';

/** A sentence with some lines of a diff under it. */
export function withExcerpt(sentence: string, diff: string): string {
  const lines = printable(`${diff}\n`.replaceAll('\r\n', '\n')).trimEnd();
  return writeMarkdown([prose(sentence), codeBlock(lines, 'diff')]).trimEnd();
}
