import type { Edit } from '../edit.js';
import type { Snippet } from '../reading/lead-in.js';
import { type FilePatch, splitPatch } from '../reading/patch.js';
import { isTentative } from '../reading/wording.js';

const DIFF_INFO = /^(?:u?diff|patch)\b/i;
const DIFF_START = /^(?:diff --git |--- \S.*\n\+\+\+ \S|@@ )/;
const PATCH_FILE = /\.(?:diff|patch)$/;

/** A unified diff. Each hunk is placed by its lines, and its numbers are not read. */
export function readUnifiedDiff(snippet: Snippet, target: string | undefined): Edit[] | undefined {
  const { info, code } = snippet;
  const isDiff = DIFF_INFO.test(info) || DIFF_START.test(code.slice(0, 2).join('\n'));
  if (!isDiff || PATCH_FILE.test(target ?? '') || isTentative(snippet)) return undefined;
  const patches = splitPatch(code, target);
  if (patches.length === 0 || patches.some(({ from, to }) => !from && !to)) return undefined;
  return patches.flatMap(readFilePatch);
}

function readFilePatch({ from, to, hunks, flaw, block }: FilePatch): Edit[] {
  const path = to ?? from ?? '';
  if (flaw) return [{ kind: 'refused', path, block, message: flaw }];
  if (from === null) {
    const lines = hunks.flatMap(({ fresh }) => fresh);
    return [{ kind: 'create', path, block, lines, endsWithNewline: hunks.at(-1)?.endsWithNewline }];
  }
  if (to === null) {
    const shown = hunks.length > 0 ? hunks.flatMap(({ old }) => old) : undefined;
    return [{ kind: 'delete', path, block, shown }];
  }
  const edits = hunks.map(({ fresh, ...hunk }): Edit => ({ kind: 'replace', path, lines: fresh, ...hunk }));
  return from && from !== path ? [{ kind: 'rename', path: from, to: path, block }, ...edits] : edits;
}
