import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { indentOf, isBlank } from '../placing/text-file.js';

export interface Fence {
  /** The prose between the fence before and this one. */
  lead: string;
  info: string;
  /** Without the fence's own indentation. */
  lines: string[];
  /** As written, with its marks. */
  source: string;
  /** Why its lines may not be all that the author wrote. Nothing after such a fence can be trusted either. */
  flaw?: string;
}

interface Row {
  text: string;
  index: number;
}

/** Without indented code, a fence is found at any depth of a list. */
const processor = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: ['codeIndented'] } }]);

const FENCE_LINE = /^[ \t]*(`{3,}(?!`)|~{3,}(?!~))([^`\r]*)$/;
const MARKDOWN = /^(?:md|mdx|markdown)$/i;
const BULLET_BEFORE_FENCE = /^ *(?:[-*+]|\d+[.)]) +(?=```|~~~)/;
const BLOCK_MARKER = /^\s*(?:<{5,} ?(SEARCH)|>{5,} ?REPLACE)\s*$/;
/** In CommonMark, marks that are indented this much deeper close nothing. */
const CONTENT_INDENT = 4;

const CUT_OFF = 'The code block is cut off: its fence is never closed.';
const ENDS_EARLY = 'The code block holds a fence that ends it early. Put it in a fence with more backticks.';

/** The fences of a step's Change, cut from its source, and the prose after the last. */
export function findFences(change: string): { fences: Fence[]; rest: string } {
  const rows = change.replace(/^\uFEFF/, '').split(/\r?\n/);
  // remark sees only the lines that may open or close a fence. The others would only cost time.
  const candidates = findFenceLines(rows.map(blankBullet));
  const nodes = processor.parse(candidates.map(({ text }) => text).join('\n')).children;
  const fences: Fence[] = [];
  let from = 0;
  for (const { type, position } of nodes) {
    const marks = position ? candidates.slice(position.start.line - 1, position.end.line) : [];
    const [opening, ...inner] = marks;
    if (type !== 'code' || !opening) continue;
    const closing = inner.find(({ text }) => isAsLong(text, opening.text) && infoOf(text) === '');
    const end = closing ? closing.index + 1 : rows.length;
    const body = rows.slice(opening.index + 1, closing?.index);
    fences.push({
      lead: rows.slice(from, opening.index).join('\n'),
      info: infoOf(opening.text),
      lines: body.map((row) => dedent(row, indentOf(opening.text))),
      source: [opening.text, ...rows.slice(opening.index + 1, end)].join('\n'),
      flaw: closing ? findEarlyEnd(opening, inner, closing) : CUT_OFF,
    });
    from = end;
  }
  const checked = fences.map((fence, index) =>
    isSplit(fence, fences[index + 1]) ? { ...fence, flaw: ENDS_EARLY } : fence,
  );
  return { fences: checked, rest: rows.slice(from).join('\n') };
}

export function isFenceLine(line: string): boolean {
  return FENCE_LINE.test(line);
}

/** Between SEARCH and REPLACE a fence is content, however long. */
function findFenceLines(rows: string[]): Row[] {
  const found: Row[] = [];
  let beforeBlock: number | undefined;
  rows.forEach((text, index) => {
    if (isFenceLine(text)) found.push({ text, index });
    const marker = BLOCK_MARKER.exec(text);
    if (!marker) return;
    const isSearch = marker[1] !== undefined;
    if (!isSearch && beforeBlock !== undefined) found.splice(beforeBlock);
    beforeBlock = isSearch ? found.length : undefined;
  });
  return found;
}

function findEarlyEnd(opening: Row, inner: Row[], closing: Row): string | undefined {
  const opensAnother = inner.some((row) => row !== closing && isAsLong(row.text, opening.text));
  const closesAnother = indentOf(closing.text).length >= indentOf(opening.text).length + CONTENT_INDENT;
  return opensAnother || closesAnother ? ENDS_EARLY : undefined;
}

/** A bare fence inside markdown seems to close it, and its code then seems to be prose with no blank line around it. */
function isSplit({ info }: Fence, next: Fence | undefined): boolean {
  return MARKDOWN.test(info) && next?.info === '' && next.lead !== '' && !isSetApart(next.lead);
}

function isSetApart(prose: string): boolean {
  const rows = prose.split('\n');
  return isBlank(rows[0] ?? '') || isBlank(rows.at(-1) ?? '') || prose.endsWith(':');
}

function isAsLong(row: string, opening: string): boolean {
  return row.trimStart().startsWith(FENCE_LINE.exec(opening)?.[1] ?? '');
}

function infoOf(row: string): string {
  return FENCE_LINE.exec(row)?.[2]?.trim() ?? '';
}

function blankBullet(row: string): string {
  return row.replace(BULLET_BEFORE_FENCE, (bullet) => ' '.repeat(bullet.length));
}

/** Takes off as much of the indentation as the row has. */
export function dedent(row: string, indent: string): string {
  let length = 0;
  while (length < indent.length && row[length] === indent[length]) length += 1;
  return row.slice(length);
}
