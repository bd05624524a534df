import type { Step } from '../plan/schema.js';
import { readEdits } from './reading/read-edits.js';

/** The commands that a step's Change says to execute, in order. */
export function commandsIn(step: Step): string[] {
  if (!step.change.includes('Execute ')) return [];
  return readEdits(step, () => false).edits.flatMap((edit) => (edit.kind === 'execute' ? edit.command : []));
}
