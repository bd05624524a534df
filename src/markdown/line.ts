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
const QUOTE_MARK = /^> ?/;
/** A terminal agent puts a mark before its answer and indents the rest of it. */
const ANSWER_MARK = /^\s*[⏺✦](?= )|^[●•](?= )(?![\s\S]*\n\S)/;

/** Splits text into lines. A CR before the LF stays, because inside code it may be content. */
export function splitLines(text: string): Line[] {
  const lines = text
    .replace(BYTE_ORDER_MARK, '')
    .replace(ANSWER_MARK, (mark) => `${mark.slice(0, -1)} `)
    .split(text.includes('\n') ? '\n' : '\r')
    .map((line, index) => ({ number: index + 1, text: line, cuts: [] }));
  const isAllQuoted = lines.every((line) => line.text.startsWith('>') || line.text.trim() === '');
  const quotesAHeading = isAllQuoted && lines.some((line) => line.text.startsWith('> #'));
  return quotesAHeading ? lines.map((line) => cutOut(line, QUOTE_MARK)) : lines;
}

/** Removes the matches of `pattern` that `isKept` does not spare. */
export function cutOut(line: Line, pattern: RegExp, isKept = (_match: string) => false): Line {
  const cuts: Cut[] = [];
  let removed = 0;
  const text = line.text.replace(pattern, (match: string, at: number) => {
    if (isKept(match)) return match;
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
