import { readLabel } from '../../markdown/label.js';

/** Ranges, since the Unicode property for emoji is slow to compile. */
const EMOJI =
  /^(?:[\u2139\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff]|[\ud83c-\ud83e][\udc00-\udfff]|\ufe0f|\u200d){1,8} ?/;

/** The label that a line starts with, after any emoji. `text.slice(length)` is its value. */
export function readPlanLabel(text: string): ReturnType<typeof readLabel> {
  const start = countEmoji(text);
  const label = readLabel(text.slice(start));
  return label && { name: label.name, length: start + label.length };
}

/** How many characters at the start of a line are an emoji and the space after it. */
export function countEmoji(text: string): number {
  return EMOJI.exec(text)?.[0].length ?? 0;
}
