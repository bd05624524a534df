import { MASK } from '../../../workspace/secrets/secret-spans.js';
import type { FileEdit } from '../edit.js';
import { ELISION_MESSAGE, holdsElision } from './elision.js';
import { findTransportMark } from './transport-marks.js';

const MASK_MESSAGE = `The new text holds ${MASK}, which would overwrite a secret. Leave that line out of the edit.`;
const WAY_ON = "Send it without that. If the file is meant to hold it, write `verbatim` after the fence's language.";

/** Why an edit's new text may not be written. What the file has already is never the reason. */
export function refuseText(edit: FileEdit, before: string[], after: string[]): string | undefined {
  if (edit.kind === 'delete') return undefined;
  const { path, lines, isVerbatim } = edit;
  const isKnown = (core: string) => before.some((line) => line.trim() === core);
  if (lines.some((line) => line.includes(MASK) && !isKnown(line.trim()))) return MASK_MESSAGE;
  if (isVerbatim) return undefined;
  const mark = findTransportMark({ path, lines, before, after });
  if (mark) return `The new text holds ${mark}. ${WAY_ON}`;
  return holdsElision(lines, path, isKnown) ? ELISION_MESSAGE : undefined;
}
