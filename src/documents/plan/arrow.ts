import { maskCode } from '../../markdown/inline.js';

const DRAWN_ARROW = /[→⇒⟶⟹➔➜➡⇨]\ufe0f?|[－＝]＞|&r[aA]rr;|\$\\(?:[rR]ightarrow|to)\$/;
const TYPED_ARROW = /\\?[-=]{1,2}(?:\\?>|&gt;)/;
export const ARROW = new RegExp(`${DRAWN_ARROW.source}|${TYPED_ARROW.source}`);
/** Not the arrow in `node->next`. */
export const CLEAR_ARROW = new RegExp(`${DRAWN_ARROW.source}|(?<!\\S)${TYPED_ARROW.source}(?!\\S)`);
export const SPACED_ARROW = new RegExp(` (?:${ARROW.source}) `);
const STARTS_WITH_ARROW = new RegExp(`^[\\s*]{0,5}(?:${ARROW.source})`);
/** An apostrophe inside a word opens no quote. */
const QUOTED =
  /"(?:[^"\\\n]|\\.){0,2000}"|(?<![\p{L}\p{N}])'[^'\n]{0,2000}'|(?<=\s-\w)'[^'\n]{0,2000}'|“[^“”\n]{0,2000}”/gu;

export function startsWithArrow(text: string): boolean {
  return STARTS_WITH_ARROW.test(text);
}

/** The text on each side of the first arrow that is outside quotes and code. */
export function splitAtArrow(text: string): [before: string, after: string] | undefined {
  return splitAt(text, ARROW);
}

/** The text on each side of the first match of `separator` that is outside quotes and code. */
export function splitAt(text: string, separator: RegExp): [before: string, after: string] | undefined {
  const match = separator.exec(maskQuotes(maskCode(text)));
  return match ? [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()] : undefined;
}

/** `text` with each quoted string blanked by NUL characters. */
export function maskQuotes(text: string): string {
  return text.replace(QUOTED, (quoted) => '\0'.repeat(quoted.length));
}
