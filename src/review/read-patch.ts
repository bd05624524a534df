import { readFile, stat } from 'node:fs/promises';

/** A larger patch is only passed on as a file. Nobody reads it line by line. */
const MAX_BYTES = 4 * 1024 * 1024;
const HUNK_HEAD = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;
const CHANGE_LINE = /^(?:index|new mode) /;
const NAME_LINE = /^(?:(---|\+\+\+) "?[ab]\/|rename (from|to) "?)(.*?)"?\t?$/s;

/** A line of a hunk, with its number in the file before and after. Where it is absent, that of the next line. */
export interface Row {
  mark: ' ' | '-' | '+';
  text: string;
  before: number;
  after: number;
}

/** What a patch does to one file. A path is `null` where the file is absent, and both are for a binary file. */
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
  const files: FilePatch[] = [];
  let [before, after] = [0, 0];
  for (const line of patch.split('\n')) {
    if (line.startsWith('diff --git ')) files.push({ from: null, to: null, isSame: true, hunks: [] });
    const file = files.at(-1);
    if (!file) continue;
    const [mark] = line;
    const hunk = file.hunks.at(-1);
    const head = HUNK_HEAD.exec(line);
    if (head) {
      [before, after] = [Number(head[1]), Number(head[2])];
      file.hunks.push([]);
    } else if (!hunk) {
      Object.assign(file, readName(line));
      if (CHANGE_LINE.test(line)) file.isSame = false;
    } else if (mark === ' ' || mark === '-' || mark === '+') {
      hunk.push({ mark, text: line.slice(1), before, after });
      if (mark !== '+') before += 1;
      if (mark !== '-') after += 1;
    }
  }
  return files;
}

function readName(line: string): Partial<FilePatch> {
  const [, marks, side, path] = NAME_LINE.exec(line) ?? [];
  if (path === undefined) return {};
  return marks === '---' || side === 'from' ? { from: path } : { to: path };
}

export function pathOf({ from, to }: FilePatch): string {
  return to ?? from ?? '';
}
