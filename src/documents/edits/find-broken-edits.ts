import type { Step } from '../plan/schema.js';
import { type Edit, isStated } from './edit.js';
import { ELISION_MESSAGE, hintsAtOmission } from './new-text/elision.js';
import { refuseText } from './new-text/refuse-text.js';
import { refusePathIn } from './paths.js';
import { refuseFiles } from './placing/replace-every.js';
import { readEdits } from './reading/read-edits.js';

/** The edits of a step that are refused by their own text, with no look at a file. */
export function findBrokenEdits(step: Step): { block: string; message: string }[] {
  const { edits } = readEdits(step, () => false);
  return edits.flatMap((edit) => {
    const message = explain(edit, step.files);
    return message === undefined ? [] : { block: edit.block, message };
  });
}

function explain(edit: Edit, files: string[] | null): string | undefined {
  if (edit.kind === 'replace-every') return refuseFiles(files);
  if (!isStated(edit)) return undefined;
  if (edit.kind === 'refused') return edit.message;
  const refusePath = refusePathIn(files);
  if (edit.kind === 'rename') return refusePath(edit.path) ?? refusePath(edit.to);
  const old = edit.kind === 'replace' ? edit.old : [];
  const elides = edit.kind === 'replace' && !edit.isVerbatim && hintsAtOmission(old, edit.lines);
  const message = refusePath(edit.path) ?? refuseText(edit, old, edit.kind === 'create' ? edit.lines : []);
  return message ?? (elides ? ELISION_MESSAGE : undefined);
}
