import { readSource } from '../markdown/source.js';

/** `needle` is the phrase with what follows it, which tells it from the same words in code. */
interface Phrase {
  phrase: string;
  needle: string;
}

const QUOTATION = /"[^"]*"|“[^“”]*”|「[^「」]*」/g;
const NEEDLE_LENGTH = 60;

/** The first use of each phrase that the global `pattern` matches in the author's own words: not in code or quotes. */
export function findInProse(markdown: string, pattern: RegExp): Phrase[] {
  if (markdown.search(pattern) < 0) return [];
  const found = new Map<string, Phrase>();
  for (const { kind, text, blanked } of readSource(markdown).blocks) {
    if (kind === 'code') continue;
    const words = blanked.replace(QUOTATION, (quotation) => '\0'.repeat(quotation.length));
    for (const { 0: phrase, index } of words.matchAll(pattern)) {
      if (!found.has(phrase)) found.set(phrase, { phrase, needle: text.slice(index, index + NEEDLE_LENGTH) });
    }
  }
  return [...found.values()];
}
