import type { EditOf, FileEdit } from '../edit.js';
import { appendLines } from './append-lines.js';
import { type Fit, misfit, NO_SUCH_FILE, placed, UNPLACED } from './fit.js';
import { overwriteFile } from './overwrite-file.js';
import { replaceWord } from './replace-every.js';
import { replaceLines } from './replace-lines.js';
import { isBlank, newFile, type TextFile, textsOf } from './text-file.js';

const EXISTS = 'The file exists already, so it cannot be created. Edit it with SEARCH/REPLACE blocks.';
const NOTHING_TO_REPLACE = 'The file does not exist, so it cannot be replaced. Create it, or correct the path.';
const OTHER_LINES = 'The diff deletes the file, but the file holds other lines than it shows.';

/** What an edit makes of a file, which is `null` when there is none. */
export function placeEdit(edit: FileEdit, file: TextFile | null): Fit {
  if (edit.kind === 'create') return withLastNewline(createFile(file, edit), edit.endsWithNewline);
  if (edit.kind === 'replace-word') return replaceWord(file, edit);
  if (file === null) return edit.kind === 'overwrite' ? misfit(NOTHING_TO_REPLACE) : NO_SUCH_FILE;
  switch (edit.kind) {
    case 'overwrite':
      return overwriteFile(file, edit);
    case 'append':
      return appendLines(file, edit);
    case 'replace':
      return withLastNewline(replaceLines(file, edit), edit.endsWithNewline);
    case 'delete':
      return deleteFile(file, edit);
  }
}

/** An empty file has nothing to lose, and counts as absent. */
function createFile(file: TextFile | null, { lines, isUnstated, isCrlf }: EditOf<'create'>): Fit {
  const ends = isCrlf && { usualEnd: '\r\n' };
  if (file === null) return placed({ ...newFile(lines), ...ends });
  // Unmarked code for a file that exists is seldom the whole file.
  if (isUnstated) return UNPLACED;
  return textsOf(file).every(isBlank) ? placed({ ...file, lines: newFile(lines).lines, ...ends }) : misfit(EXISTS);
}

function deleteFile(file: TextFile, { shown }: EditOf<'delete'>): Fit {
  const squeeze = (texts: string[]) =>
    texts
      .map((text) => text.trimEnd())
      .join('\n')
      .trimEnd();
  const isAsShown = shown === undefined || squeeze(shown) === squeeze(textsOf(file));
  return isAsShown ? placed(null) : misfit(OTHER_LINES, shown);
}

function withLastNewline(fit: Fit, endsWithNewline: boolean | undefined): Fit {
  if (fit.kind !== 'placed' || !fit.file || endsWithNewline === undefined) return fit;
  return placed({ ...fit.file, endsWithNewline });
}
