import { type Edit, misfit, NO_SUCH_FILE, type Outcome, placed, UNPLACED } from '../edit.js';
import { replaceLines } from '../placing/replace-lines.js';
import { isBlank, type TextFile, textsOf } from '../placing/text-file.js';
import type { Snippet } from '../reading/lead-in.js';
import { type FilePatch, type Hunk, splitPatch } from '../reading/patch.js';
import { isTentative } from '../reading/wording.js';
import { createFile } from './new-file.js';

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
    const written = hunks.flatMap(({ fresh }) => fresh);
    const place = (file: TextFile | null) => setLastNewline(createFile(file, written), hunks.at(-1));
    return [{ kind: 'change', path, block, written, place }];
  }
  if (to === null)
    return [{ kind: 'change', path, block, written: [], place: (file) => deleteFile(file, hunks), deletes: true }];
  const edits = hunks.map(
    (hunk): Edit => ({
      kind: 'change',
      path,
      block: hunk.block,
      written: hunk.fresh,
      place: (file) => placeHunk(file, hunk),
    }),
  );
  return from && from !== path ? [{ kind: 'rename', path: from, to: path, block }, ...edits] : edits;
}

function placeHunk(file: TextFile | null, hunk: Hunk): Outcome {
  const isLocatedByNumber = file !== null && hunk.old.every(isBlank);
  return isLocatedByNumber ? UNPLACED : setLastNewline(replaceLines(file, hunk.old, hunk.fresh), hunk);
}

function setLastNewline(outcome: Outcome, hunk: Hunk | undefined): Outcome {
  if (outcome.kind !== 'placed' || !outcome.file || hunk?.endsWithNewline === undefined) return outcome;
  return placed({ ...outcome.file, endsWithNewline: hunk.endsWithNewline });
}

function deleteFile(file: TextFile | null, hunks: Hunk[]): Outcome {
  if (file === null) return NO_SUCH_FILE;
  const old = hunks.flatMap((hunk) => hunk.old);
  const squeeze = (texts: string[]) =>
    texts
      .map((text) => text.trimEnd())
      .join('\n')
      .trimEnd();
  const isAsShown = hunks.length === 0 || squeeze(old) === squeeze(textsOf(file));
  return isAsShown
    ? placed(null)
    : misfit('The diff deletes the file, but the file holds other lines than it shows.', old);
}
