import type { Stage } from '../state.js';
import type { FolderState } from '../stored-values.js';

/** The planned files outside all snapshots that differ between two moments. */
export function unseenChanges(
  { unseen: before = {} }: Pick<FolderState, 'unseen'>,
  { unseen: after = {} }: FolderState,
): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((path) => before[path] !== after[path]);
}

/** Whether checks last ran on these very files, or left them so themselves. */
export function ranOn({ ran }: Pick<Stage, 'ran'>, now: FolderState): boolean {
  return ran !== null && (ran.before === now.tree || ran.after === now.tree) && unseenChanges(ran, now).length === 0;
}
