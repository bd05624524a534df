import { MASK } from '../../../workspace/secrets/secret-spans.js';
import type { FileEdit } from '../edit.js';
import type { Draft } from './drafts.js';
import { ELISION_MESSAGE, holdsElision } from './elision.js';
import { findLines } from './find-lines.js';
import { type Fit, misfit, NO_SUCH_FILE } from './fit.js';
import { placeEdit } from './place-edit.js';

const MASK_MESSAGE = `The new text holds ${MASK}, which would overwrite a secret. Leave that line out of the edit.`;
const NO_BREAK_MESSAGE =
  'The new text is indented with no-break spaces (U+00A0), as text selected on a web page can be. Send it with plain spaces, to be copied with the copy button.';
const NO_BREAK_INDENT = /^[ \t]*\u00A0\s*\S/;
const CHANGED_EARLIER =
  'The old text is in the real file, but an earlier edit of this plan changes or repeats it. Each edit applies to the result of those before it.';

/** Why an edit's new text may not be written. A line that the file has already is never the reason. */
export function refuseText(edit: FileEdit, { file }: Draft): string | undefined {
  if (edit.kind === 'delete') return undefined;
  const { lines: written, path } = edit;
  const isKnown = (core: string) => file?.lines.some((line) => line.core === core) ?? false;
  if (written.some((text) => text.includes(MASK) && !isKnown(text.trim()))) return MASK_MESSAGE;
  const hasNoBreakIndent = (text: string) => NO_BREAK_INDENT.test(text);
  if (written.some(hasNoBreakIndent) && !file?.lines.some(({ text }) => hasNoBreakIndent(text)))
    return NO_BREAK_MESSAGE;
  return holdsElision(written, path, isKnown) ? ELISION_MESSAGE : undefined;
}

/** Changes the draft if the edit fits. */
export function tryChange(edit: FileEdit, draft: Draft): Fit {
  const fit = placeEdit(edit, draft.file);
  if (fit.kind === 'placed') draft.file = fit.file;
  if (fit.kind !== 'misfit' || !draft.real || draft.real.file === draft.file) return fit;
  const { file } = draft.real;
  const fitsRealFile = findLines(file.lines, fit.sought).length === 1 && placeEdit(edit, file).kind === 'placed';
  return fitsRealFile ? misfit(CHANGED_EARLIER, fit.sought) : fit;
}

/** Moves the text from one draft to the other if it can. */
export function tryRename(from: Draft, to: Draft): Fit {
  if (from.file === null) return NO_SUCH_FILE;
  if (to.file !== null) return misfit('The file cannot be renamed: a file with the new name exists already.');
  [to.file, from.file] = [from.file, null];
  return { kind: 'placed', file: null };
}
