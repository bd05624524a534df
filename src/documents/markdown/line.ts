/** Characters that were taken out of a line: `length` of them, just before index `at` of what is left. */
interface Cut {
  at: number;
  length: number;
}

/** One line of a document, which remembers where its characters stood in the text as the user gave it. */
export interface Line {
  number: number;
  text: string;
  /** Latest first. */
  cuts: Cut[];
  /** Its `-` arrived as a typographic bullet. */
  hadBullet?: boolean;
}

const BYTE_ORDER_MARK = /^\ufeff/;
/** A quote mark or a terminal's border, down the whole margin. */
const MARGIN_MARK = /^(?:>| {0,8}[│┃▌]) ?/;
const MARKED_HEADING = /^(?:>| {0,8}[│┃▌]) #/;
const RIGHT_BORDER = / [│┃]\r?$/;
const HEADING = /^#{1,6} /m;
const ESCAPED_HEADING = /^\\#(?:\\?#){0,5} /m;
const ESCAPE = /\\[!-/:-@[-`{-~]/g;
const CANVAS_OPENER = /^:::writing\b/;
/** A terminal agent puts a mark before its answer and indents the rest of it. */
const ANSWER_MARK = /^\s*[⏺✦](?= )|^[●•](?= )(?![\s\S]*\n\S)/;

/** Splits text into lines. A CR before the LF stays, because inside code it may be content. */
export function splitLines(text: string): Line[] {
  const lines = text
    .replace(BYTE_ORDER_MARK, '')
    .replace(ANSWER_MARK, (mark) => `${mark.slice(0, -1)} `)
    .split(text.includes('\n') ? '\n' : '\r')
    .map((line, index) => ({ number: index + 1, text: line, cuts: [] }));
  // A rich text editor that saves pasted markdown as markdown escapes all of its marks.
  if (ESCAPED_HEADING.test(text) && !HEADING.test(text)) return lines.map(unescapeLine);
  return dropCanvas(dropMargin(lines));
}

function dropMargin(lines: Line[]): Line[] {
  const hasMargin =
    lines.every(({ text }) => MARGIN_MARK.test(text) || text.trim() === '') &&
    lines.some(({ text }) => MARKED_HEADING.test(text));
  return hasMargin ? lines.map((line) => cutOut(cutOut(line, MARGIN_MARK), RIGHT_BORDER)) : lines;
}

/** ChatGPT puts a document between `:::writing{…}` and `:::`. Both become rules. */
function dropCanvas(lines: Line[]): Line[] {
  const opener = lines.find(({ text }) => CANVAS_OPENER.test(text));
  if (!opener) return lines;
  const closer = lines.findLast(({ text }) => text.trim() === ':::');
  return lines.map((line) => (line === opener || line === closer ? { ...line, text: '***' } : line));
}

function unescapeLine(line: Line): Line {
  const escapes = new Set(Array.from(line.text.matchAll(ESCAPE), ({ index }) => index));
  return cutOut(line, /\\/g, (_backslash, at) => !escapes.has(at));
}

/** Removes the matches of `pattern` that `isKept` does not spare. */
export function cutOut(line: Line, pattern: RegExp, isKept = (_match: string, _at: number) => false): Line {
  const cuts: Cut[] = [];
  let removed = 0;
  const text = line.text.replace(pattern, (match: string, at: number) => {
    if (isKept(match, at)) return match;
    cuts.push({ at: at - removed, length: match.length });
    removed += match.length;
    return '';
  });
  return { number: line.number, text, cuts: [...cuts.reverse(), ...line.cuts] };
}

/** The column, from 1, that `line.text[index]` had before anything was cut out. */
export function columnOf(line: Line, index: number): number {
  return line.cuts.reduce((place, cut) => (cut.at <= place ? place + cut.length : place), index) + 1;
}

/** `text` without up to `width` characters of leading white space. */
export function dedent(text: string, width: number): string {
  let start = 0;
  while (start < width && (text[start] === ' ' || text[start] === '\t')) start += 1;
  return text.slice(start);
}
