import { MASK } from '../../../workspace/secrets/secret-spans.js';
import { type Edit, misfit, NO_SUCH_FILE, type Outcome } from '../edit.js';
import type { Draft } from './drafts.js';
import { ELISION_MESSAGE, holdsElision } from './elision.js';
import { findLines } from './find-lines.js';

type Change = Extract<Edit, { kind: 'change' }>;

const MASK_MESSAGE = `The new text holds ${MASK}, which would overwrite a secret. Leave that line out of the edit.`;
const NO_BREAK_MESSAGE =
  'The new text is indented with no-break spaces (U+00A0), as text selected on a web page can be. Send it with plain spaces, to be copied with the copy button.';
const NO_BREAK_INDENT = /^[ \t]*\u00A0\s*\S/;
const CHANGED_EARLIER =
  'The old text is in the real file, but an earlier edit of this plan changes or repeats it. Each edit applies to the result of those before it.';

/** Why an edit's new text may not be written. A line that the file has already is never the reason. */
export function refuseText({ written, path }: Change, { file }: Draft): string | undefined {
  const isKnown = (core: string) => file?.lines.some((line) => line.core === core) ?? false;
  if (written.some((text) => text.includes(MASK) && !isKnown(text.trim()))) return MASK_MESSAGE;
  const hasNoBreakIndent = (text: string) => NO_BREAK_INDENT.test(text);
  if (written.some(hasNoBreakIndent) && !file?.lines.some(({ text }) => hasNoBreakIndent(text)))
    return NO_BREAK_MESSAGE;
  return holdsElision(written, path, isKnown) ? ELISION_MESSAGE : undefined;
}

/** Changes the draft if the edit fits. */
export function tryChange({ place }: Change, draft: Draft): Outcome {
  const outcome = place(draft.file);
  if (outcome.kind === 'placed') draft.file = outcome.file;
  if (outcome.kind !== 'misfit' || !draft.real || draft.real.file === draft.file) return outcome;
  const { file } = draft.real;
  const fitsRealFile = findLines(file.lines, outcome.sought).length === 1 && place(file).kind === 'placed';
  return fitsRealFile ? misfit(CHANGED_EARLIER, outcome.sought) : outcome;
}

/** Moves the text from one draft to the other if it can. */
export function tryRename(from: Draft, to: Draft): Outcome {
  if (from.file === null) return NO_SUCH_FILE;
  if (to.file !== null) return misfit('The file cannot be renamed: a file with the new name exists already.');
  [to.file, from.file] = [from.file, null];
  return { kind: 'placed', file: null };
}
