import { findCodeBlocks } from '../../markdown/fence.js';
import { indentOf } from '../placing/text-file.js';

export interface Fence {
  /** The prose between the fence before and this one. */
  lead: string;
  /** Its backticks or tildes. */
  marks: string;
  info: string;
  /** Without the fence's own indentation. */
  lines: string[];
  /** As written, with its marks. */
  source: string;
  /** Why its lines may not be all that the author wrote. Nothing after such a fence can be trusted either. */
  flaw?: string;
}

const CUT_OFF = 'The code block is cut off: its fence is never closed.';
export const ENDS_EARLY = 'The code block holds a fence that ends it early. Put it in a fence with more backticks.';

/** The fences of a step's Change, cut from its source, and the prose after the last. */
export function findFences(change: string): { fences: Fence[]; rest: string } {
  const rows = change.replace(/^\uFEFF/, '').split(/\r?\n/);
  const fences: Fence[] = [];
  let from = 0;
  for (const { opener, closer, end, isAmbiguous } of findCodeBlocks(rows)) {
    const written = rows[opener.index] ?? '';
    const indent = opener.lead === 'marker' ? ' '.repeat(opener.column) : indentOf(written);
    const earlyEnd = isAmbiguous ? ENDS_EARLY : undefined;
    fences.push({
      lead: rows.slice(from, opener.index).join('\n'),
      marks: opener.run,
      info: opener.info,
      lines: rows.slice(opener.index + 1, closer?.index).map((row) => dedent(row, indent)),
      source: [indent + written.slice(indent.length), ...rows.slice(opener.index + 1, end)].join('\n'),
      flaw: closer ? earlyEnd : CUT_OFF,
    });
    from = end;
  }
  return { fences, rest: rows.slice(from).join('\n') };
}

/** Takes off as much of the indentation as the row has. */
export function dedent(row: string, indent: string): string {
  let length = 0;
  while (length < indent.length && row[length] === indent[length]) length += 1;
  return row.slice(length);
}
