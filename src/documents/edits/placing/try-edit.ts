import type { FileEdit } from '../edit.js';
import type { Draft } from './drafts.js';
import { findLines } from './find-lines.js';
import { type Fit, misfit, NO_SUCH_FILE, placed } from './fit.js';
import { placeEdit } from './place-edit.js';

const CHANGED_EARLIER =
  'The old text is in the real file, but an earlier edit of this plan changes or repeats it. Each edit applies to the result of those before it.';

/** What the edit would make of the draft. */
export function tryChange(edit: FileEdit, draft: Draft): Fit {
  const fit = placeEdit(edit, draft.file);
  if (fit.kind !== 'misfit' || !draft.real || draft.real.file === draft.file) return fit;
  const { file } = draft.real;
  const fitsRealFile = findLines(file.lines, fit.sought).length === 1 && placeEdit(edit, file).kind === 'placed';
  return fitsRealFile ? misfit(CHANGED_EARLIER, fit.sought) : fit;
}

export function tryRename(from: Draft, to: Draft): Fit {
  if (from.file === null) return NO_SUCH_FILE;
  return to.file === null || isSameFile(from, to)
    ? placed(from.file)
    : misfit('The file cannot be renamed: a file with the new name exists already.');
}

/** On macOS and Windows, a name that differs only in letter case leads to the file itself. */
function isSameFile(from: Draft, to: Draft): boolean {
  const isCaseChange = from !== to && from.path.toLowerCase() === to.path.toLowerCase();
  return isCaseChange && to.file === to.real?.file && to.real.text === from.real?.text;
}
