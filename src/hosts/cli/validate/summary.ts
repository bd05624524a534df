import { printableLine } from '../../../text/printable.js';
import type { Survey } from './validate-files.js';

/** 2: the job could not be done. 1: a document falls short. */
export function exitCodeOf({ files, unreadable }: Survey): number {
  if (unreadable.length > 0 || files.length === 0) return 2;
  return files.every(({ ok }) => ok) ? 0 : 1;
}

/** The counts, then the one thing to do next. `strict` names what was passed over: it may be a plan that went wrong. */
export function summarize(survey: Survey, { strict }: { strict?: boolean }): string {
  const { files, passedOver } = survey;
  const diagnostics = files.flatMap((file) => file.diagnostics);
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const problems = `${count(errors, 'error')}, ${count(diagnostics.length - errors, 'warning')}`;
  const checked = files.length > 0 ? `Checked ${count(files.length, 'document')}: ${problems}.` : 'Found no document.';
  const others = passedOver.length > 0 ? ` Passed over ${count(passedOver.length, 'other markdown file')}.` : '';
  const named = strict
    ? passedOver.map((file) => `${printableLine(file)}: passed over, as it is no plan or review\n`)
    : [];
  return `${named.join('')}${checked}${others}\nNEXT: ${printableLine(nextAction(survey))}`;
}

function nextAction({ files, unreadable: [unreadable] }: Survey): string {
  if (unreadable) return unreadable.hint;
  if (files.length === 0) return 'give a plan or a review, or a folder that holds one as a .md file';
  const failed = files.filter(({ ok }) => !ok);
  const [first] = failed;
  if (first) {
    const others = failed.length > 1 ? ` and ${count(failed.length - 1, 'other file')}` : '';
    return `fix the errors in ${first.file}${others}, then validate again`;
  }
  const warned = files.some(({ diagnostics }) => diagnostics.length > 0);
  return warned ? 'read the warnings above; none of them stops a run' : 'nothing to fix';
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
