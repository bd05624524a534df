import { dropLead, dropTail } from '../../markdown/block.js';
import { type PlanLine, readLine } from '../lines.js';

/** What stands between a tag and its closing tag. `line` is the one that it opens on. */
export interface Element {
  tag: string;
  opening: string;
  line: PlanLine;
  content: PlanLine[];
}

const OPENING_TAG = /^<([a-z][a-z_-]*)(?:\s[^<>]*)?>\s*/;
const CLOSING_TAG = /<\/([a-z_-]+)>/g;
const MAX_ELEMENTS_IN_LINE = 100;

/** The outermost elements among some lines, and the lines between them. A tag opens one where it starts a line or follows another. */
export function readElements(lines: PlanLine[]): (Element | PlanLine)[] {
  const lastClosed = new Map<string | undefined, number>();
  for (const [at, { kind, text }] of lines.entries())
    if (kind !== 'code' && text.includes('</'))
      for (const [, tag] of text.matchAll(CLOSING_TAG)) lastClosed.set(tag, at);
  const parts: (Element | PlanLine)[] = [];
  let open: Element | undefined;
  for (const [at, line] of lines.entries()) {
    let rest: PlanLine | undefined = line;
    for (let count = 0; rest && count < MAX_ELEMENTS_IN_LINE; count += 1) {
      const [opening, tag]: (string | undefined)[] =
        (!open && rest.kind === 'text' && OPENING_TAG.exec(rest.text)) || [];
      if (opening && tag && (lastClosed.get(tag) ?? -1) >= at) {
        open = { tag, opening, line: rest, content: [] };
        parts.push(open);
        rest = after(rest, opening.length);
        continue;
      }
      const end: number = open && rest.kind !== 'code' ? findClosing(rest, open.tag) : -1;
      if (!open || end < 0) break;
      const length = rest.text.slice(0, end).trimEnd().length;
      if (length > 0) add(open, readLine(dropTail(rest, length)));
      rest = after(rest, end + `</${open.tag}>`.length);
      open = undefined;
    }
    if (rest && open) add(open, rest);
    else if (rest) parts.push(rest);
  }
  return parts;
}

/** A closing tag in a code span is content, unless it ends its line: backticks in a shell command pair up by chance. */
function findClosing({ text, blanked }: PlanLine, tag: string): number {
  const closing = `</${tag}>`;
  const at = blanked.indexOf(closing);
  return at < 0 && text.endsWith(closing) ? text.length - closing.length : at;
}

/** What markdown took for the rest of the paragraph above starts afresh inside a tag. */
function add({ content }: Element, line: PlanLine): void {
  content.push(content.length === 0 && line.continues ? { ...line, continues: false } : line);
}

function after(line: PlanLine, length: number): PlanLine | undefined {
  const start = line.text.length - line.text.slice(length).trimStart().length;
  return start < line.text.length ? readLine({ ...dropLead(line, start), continues: false }) : undefined;
}
