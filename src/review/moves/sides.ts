import { type FilePatch, pathOf } from '../../workspace/git/read-patch.js';

export const HAS_WORD = /[\p{L}\p{N}]/u;

/** A line of a file before the patch, or after it. */
export interface Line {
  path: string;
  number: number;
  text: string;
  /** The text without its margins, by which lines are compared. */
  key: string;
  /** The same for all lines of one change. git splits a change at any brace or blank line that it can keep. */
  place: number;
  /** The patch leaves it as it is. */
  isKept: boolean;
}

/** The lines that a patch removes and those that it adds, each with the kept lines among them that hold no word. */
export function sidesOf(files: FilePatch[]): { before: Line[]; after: Line[] } {
  const before: Line[] = [];
  const after: Line[] = [];
  let place = 0;
  for (const file of files) {
    for (const hunk of file.hunks) {
      place += 1;
      for (const row of hunk) {
        const { mark, text } = row;
        if (mark === ' ' && HAS_WORD.test(text)) {
          place += 1;
          continue;
        }
        const line = { text, key: text.trim(), place, isKept: mark === ' ' };
        if (mark !== '+') before.push({ ...line, path: file.from ?? '', number: row.before });
        if (mark !== '-') after.push({ ...line, path: pathOf(file), number: row.after });
      }
    }
  }
  return { before, after };
}

/** Those of `lines` that `others` also has, however they are indented. */
export function sharedWith(lines: Line[], others: Line[]): Line[] {
  const keys = new Set(others.map(({ key }) => key));
  return lines.filter(({ key }) => keys.has(key));
}
