import { type Fence, findCloser } from './fence.js';
import type { Line } from './line.js';
import { cleanLine, cleanSpaces } from './paste/clean-line.js';
import { type Problem, type Range, rangeOnLine } from './range.js';

/** A fenced block. `lines` holds both fences. */
export interface CodeBlock {
  lines: Line[];
  info: string;
  body: string;
  /** The index of the line after it. */
  end: number;
  problem: Problem | undefined;
}

/** The info string of a block that is an HTML comment. */
export const COMMENT = '<!--';

const COMMENT_OPENER = /^\s*<!--/;
/** A comment that meets a fence or another comment first was never closed. */
const COMMENT_MARK = /<!--|-->|```/;
/** In a patch, a line of one space is content whatever was added to it. */
const PADDED_FENCE = /^(?!.*diff).* \r?$/;
const NOT_A_TAB = /[^\t]/g;
const FINAL_CR = /\r$/;
const SECTION_HEADING = /^#{2,} /m;

/** Reads the block that `opener`, which is `fences[at]`, opens. Its body keeps its bytes. */
export function readCodeBlock(lines: Line[], fences: Fence[], at: number, opener: Fence): CodeBlock {
  const nested = findCloser(fences, at, true);
  const closer = fences[nested ?? findCloser(fences, at, false) ?? -1];
  const end = closer ? closer.index + 1 : lines.length;
  const [first = { number: 1, text: '', cuts: [] }, ...rest] = lines.slice(opener.index, end);
  const closing = closer ? rest.splice(-1).map(cleanLine) : [];
  const inside = rest.map((line) => undoPaste(line, first));
  const column = opener.lead === 'label' ? (closer?.column ?? 0) : opener.column;
  const margin = findMargin(inside, opener.lead === 'nothing' ? first.text.slice(0, column) : ' '.repeat(column));
  const body = inside.map(({ text }) => text.slice(countShared(text, margin))).join('\n');
  const opening = { ...cleanLine(first) };
  if (opener.lead === 'label') opening.text = ' '.repeat(column) + opener.run + opener.info;
  const place = rangeOnLine(first.number, opener.column + 1, first.text.trimEnd().length + 1);
  const problem = nested === undefined ? { ...describeUnclosed(body, closer), ...place } : undefined;
  return { lines: [opening, ...inside, ...closing], info: opener.info, body, end, problem };
}

/** An HTML comment of several lines is set apart as code is, so that what it comments out is not read. */
export function readComment(lines: Line[], index: number): CodeBlock | undefined {
  if (!COMMENT_OPENER.test(lines[index]?.text ?? '')) return undefined;
  if (lines[index]?.text.includes('-->')) return undefined;
  let last = index + 1;
  while (last < lines.length && !COMMENT_MARK.test(lines[last]?.text ?? '')) last += 1;
  if (!lines[last]?.text.trimEnd().endsWith('-->')) return undefined;
  const inside = lines.slice(index, last + 1).map(cleanLine);
  const body = inside.map(({ text }) => text).join('\n');
  return { lines: inside, info: COMMENT, body, end: last + 1, problem: undefined };
}

/** As much of the fence's own indentation as the code's first line has. A tab is never taken for spaces. */
function findMargin(inside: Line[], fenceIndent: string): string {
  const indent = fenceIndent.replace(NOT_A_TAB, ' ');
  return indent.slice(0, countShared(inside.find(({ text }) => text.trim() !== '')?.text ?? indent, indent));
}

function countShared(text: string, margin: string): number {
  let count = 0;
  while (count < margin.length && text[count] === margin[count]) count += 1;
  return count;
}

/** A CR, padding or a no-break space on the fence line itself shows that the paste added them, not the author. */
function undoPaste(line: Line, opening: Line): Line {
  const ended = opening.text.endsWith('\r') ? { ...line, text: line.text.replace(FINAL_CR, '') } : line;
  const unpadded = PADDED_FENCE.test(opening.text) ? { ...ended, text: ended.text.trimEnd() } : ended;
  return opening.text.includes('\u00a0') ? cleanSpaces(unpadded) : unpadded;
}

function describeUnclosed(body: string, closer: Fence | undefined): Omit<Problem, keyof Range> {
  if (!closer) {
    return {
      ruleId: 'cut-off',
      severity: 'error',
      message: 'This code block is never closed, so the text looks cut off.',
      hint: 'Copy the whole message again, or add the closing fence.',
    };
  }
  return {
    ruleId: 'unclosed-fence',
    severity: SECTION_HEADING.test(body) ? 'error' : 'warning',
    message: `Another code block opens inside this one, so everything up to line ${closer.index + 1} was read as code.`,
    hint: 'Add the missing closing fence, or use four backticks for a block that holds fences.',
  };
}
