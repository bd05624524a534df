import { readFile, stat } from 'node:fs/promises';
import type { StructuredPatchHunk } from 'diff';
import { parsePatch as parseUnifiedDiff } from 'diff/lib/patch/parse.js';

/** A larger patch is only passed on as a file. Nobody reads it line by line. */
const MAX_BYTES = 4 * 1024 * 1024;

/** A line of a hunk, with its number in the file before and after. Where it is absent, that of the next line. */
export interface Row {
  mark: ' ' | '-' | '+';
  text: string;
  before: number;
  after: number;
}

/** What a patch does to one file. A path is `null` where the file is absent. */
export interface FilePatch {
  from: string | null;
  to: string | null;
  /** Only its name changed: no byte, and not its mode. */
  isSame: boolean;
  hunks: Row[][];
}

/** Reads a patch file that git wrote; `null` if it is too large. */
export async function readPatch(file: string): Promise<FilePatch[] | null> {
  return (await stat(file)).size > MAX_BYTES ? null : parsePatch(await readFile(file, 'utf8'));
}

export function parsePatch(patch: string): FilePatch[] {
  return parseUnifiedDiff(patch).map((file) => ({
    from: file.isCreate ? null : withoutPrefix(file.oldFileName),
    to: file.isDelete ? null : withoutPrefix(file.newFileName),
    isSame: file.hunks.length === 0 && !file.isBinary && file.oldMode === file.newMode,
    hunks: file.hunks.map(numberRows),
  }));
}

/** git puts `a/` before an old path and `b/` before a new one. */
function withoutPrefix(name: string | undefined): string | null {
  return name?.slice('a/'.length) ?? null;
}

function numberRows({ oldStart, newStart, lines }: StructuredPatchHunk): Row[] {
  const rows: Row[] = [];
  let [before, after] = [oldStart, newStart];
  for (const line of lines) {
    const [mark] = line;
    if (mark !== ' ' && mark !== '-' && mark !== '+') continue;
    rows.push({ mark, text: line.slice(1), before, after });
    if (mark !== '+') before += 1;
    if (mark !== '-') after += 1;
  }
  return rows;
}

export function pathOf({ from, to }: FilePatch): string {
  return to ?? from ?? '';
}
