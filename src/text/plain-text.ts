import { stripVTControlCharacters } from 'node:util';

/** Output as a terminal would leave it: no escape codes, and of a line that was redrawn only its last state. */
export function plainText(output: string): string {
  const text = stripVTControlCharacters(output);
  if (!text.includes('\r')) return text;
  return text
    .split('\n')
    .map((line) => line.split('\r').findLast((state) => state.trim() !== '') ?? '')
    .join('\n');
}
