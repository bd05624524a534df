import type { Edit } from '../edit.js';
import type { FilePatch } from '../reading/hunks.js';
import { typeOfFile } from '../reading/languages.js';
import type { Snippet } from '../reading/lead-in.js';
import { splitPatch } from '../reading/patch.js';
import { readPathAbove, readPathLine } from '../reading/path-line.js';
import { isTentative } from '../reading/wording.js';

const DIFF_INFO = /^(?:u?diff|patch)\b/i;
const DIFF_START = /^(?:diff --git |--- \S.*\n\+\+\+ \S|@@ )/;
const HEADER_START = /^(?:diff --git |--- )/;

/** A unified diff. Each hunk is placed by its lines, and its numbers are not read. */
export function readUnifiedDiff(snippet: Snippet, target: string | undefined): Edit[] | undefined {
  const { info, code } = snippet;
  const above = code[1]?.startsWith('@@') ? readPathLine(code[0] ?? '') : undefined;
  const lines = above ? code.slice(1) : code.filter((_, index) => !repeatsHeader(code, index));
  const isDiff = DIFF_INFO.test(info) || DIFF_START.test(lines.slice(0, 2).join('\n'));
  if (!isDiff || typeOfFile(target ?? '') === 'patch' || isTentative(snippet)) return undefined;
  const patches = splitPatch(lines, above ?? readPathAbove(snippet.lead) ?? target);
  if (patches.length === 0 || patches.some(({ from, to }) => !from && !to)) return undefined;
  return patches.flatMap(readFilePatch);
}

/** A line that only names the file of the header below it. */
function repeatsHeader(lines: string[], index: number): boolean {
  const [line = '', ...header] = lines.slice(index, index + 3);
  const path = HEADER_START.test(header[0] ?? '') ? readPathLine(line) : undefined;
  return path !== undefined && header.some((each) => each.endsWith(`/${path}`) || each.endsWith(` ${path}`));
}

export function readFilePatch({ from, to, hunks, flaw, block }: FilePatch): Edit[] {
  const path = to ?? from ?? '';
  if (flaw) return [{ kind: 'refused', path, block, message: flaw }];
  if (from === null) {
    const lines = hunks.flatMap((hunk) => hunk.lines);
    return [{ kind: 'create', path, block, lines, endsWithNewline: hunks.at(-1)?.endsWithNewline }];
  }
  if (to === null) {
    const shown = hunks.length > 0 ? hunks.flatMap(({ old }) => old) : undefined;
    return [{ kind: 'delete', path, block, shown }];
  }
  const edits = hunks.map((hunk): Edit => ({ kind: 'replace', path, ...hunk }));
  return from && from !== path ? [{ kind: 'rename', path: from, to: path, block }, ...edits] : edits;
}
