import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { indentOf } from '../placing/text-file.js';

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

/** Only fences and paragraphs are left, so a fence is found at any depth of a list, in linear time. */
const DISABLED = `attention autolink blockQuote characterEscape characterReference codeIndented codeText definition
  hardBreakEscape htmlFlow htmlText labelEnd labelStartImage labelStartLink list setextUnderline`.split(/\s+/);
const processor = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: DISABLED } }]);

const FENCE_LINE = /^([ \t]*)(`{3,}|~{3,})([^`]*)$/;
const BULLET_BEFORE_FENCE = /^ *(?:[-*+]|\d+[.)]) +(?=```|~~~)/;
const BLOCK_MARKER = /^\s*(?:<{5,} ?(SEARCH)|>{5,} ?REPLACE)\s*$/;
/** In CommonMark, marks that are indented this much deeper close nothing. */
const CONTENT_INDENT = 4;

const CUT_OFF = 'The code block is cut off: its fence is never closed.';
const ENDS_EARLY = 'The code block holds a fence that ends it early. Put it in a fence with more backticks.';

/** The fences of a step's Change, cut from its source, and the prose after the last. */
export function findFences(change: string): { fences: Fence[]; rest: string } {
  const text = change.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const fences: Fence[] = [];
  let from = 0;
  for (const { type, position } of processor.parse(hideInnerFences(text)).children) {
    const [start, end] = [position?.start.offset, position?.end.offset];
    if (type !== 'code' || start === undefined || end === undefined) continue;
    const lineStart = text.lastIndexOf('\n', start) + 1;
    const source = blankBullet(text.slice(lineStart, end));
    fences.push({ lead: text.slice(from, lineStart), source, ...readFence(source) });
    from = end;
  }
  return { fences, rest: text.slice(from) };
}

export function isFenceLine(line: string): boolean {
  return FENCE_LINE.test(line);
}

function readFence(source: string): Pick<Fence, 'info' | 'lines' | 'flaw'> {
  const [opening = '', ...rows] = source.split('\n');
  const [, indent = '', marks = '', info = ''] = FENCE_LINE.exec(opening) ?? [];
  const isAsLong = (row: string) => isFenceLine(row) && row.trimStart().startsWith(marks);
  const last = rows.at(-1) ?? '';
  const isClosed = isAsLong(last) && !FENCE_LINE.exec(last)?.[3]?.trim();
  const body = isClosed ? rows.slice(0, -1) : rows;
  const fence = { info: info.trim(), lines: body.map((row) => dedent(row, indent)) };
  if (!isClosed) return { ...fence, flaw: CUT_OFF };
  const opensAnother = hideInnerFences(body.join('\n')).split('\n').some(isAsLong);
  const closesAnother = indentOf(last).length >= indent.length + CONTENT_INDENT;
  return opensAnother || closesAnother ? { ...fence, flaw: ENDS_EARLY } : fence;
}

/** Between SEARCH and REPLACE a fence is content, however long. Every character keeps its offset. */
function hideInnerFences(text: string): string {
  const rows = text.split('\n').map(blankBullet);
  let opened: number | undefined;
  rows.forEach((row, index) => {
    const marker = BLOCK_MARKER.exec(row);
    if (!marker) return;
    const isSearch = marker[1] !== undefined;
    for (let inner = opened ?? index; !isSearch && inner < index; inner += 1)
      rows[inner] = 'x'.repeat(rows[inner]?.length ?? 0);
    opened = isSearch ? index : undefined;
  });
  return rows.join('\n');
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
