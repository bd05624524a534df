import type { Inline } from '../../markdown/inline.js';

const DRAWN_ARROW = /[→⇒⟶⟹➔➜➡⇨]\ufe0f?|[－＝]＞|&r[aA]rr;|\$\\(?:[rR]ightarrow|to)\$/;
const TYPED_ARROW = /\\?[-=]{1,2}(?:\\?>|&gt;)/;
export const ARROW = new RegExp(`${DRAWN_ARROW.source}|${TYPED_ARROW.source}`);
/** Not the arrow in `node->next`. */
export const CLEAR_ARROW = new RegExp(`${DRAWN_ARROW.source}|(?<!\\S)${TYPED_ARROW.source}(?!\\S)`);
export const STARTS_WITH_ARROW = new RegExp(`^[\\s*]{0,5}(?:${ARROW.source})`);
/** A line may be prose or shell, so no shell parser can find its quotes. An apostrophe inside a word opens none. */
const QUOTED = /"(?:[^"\\\n]|\\.){0,2000}"|(?:(?<![\w\u00c0-\uffff])|(?<=\s-\w))'[^'\n]{0,2000}'|“[^“”\n]{0,2000}”/g;

/** The text on each side of the first arrow that is outside quotes and code. */
export function splitAtArrow(line: Inline): [before: string, after: string] | undefined {
  return ARROW.test(line.blanked) ? splitAt(line, ARROW) : undefined;
}

/** The text on each side of the first match of `separator` that is outside quotes and code. */
export function splitAt({ text, blanked }: Inline, separator: RegExp): [before: string, after: string] | undefined {
  const match = separator.exec(blankQuotes(blanked));
  return match ? [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()] : undefined;
}

/** `text` with each quoted string blanked by NUL characters. */
export function blankQuotes(text: string): string {
  return text.replace(QUOTED, (quoted) => '\0'.repeat(quoted.length));
}
