import { foldEvents } from '../fold/fold.js';
import type { RunState } from '../state.js';
import { readLog } from './event-log.js';

/** The run that is open in a repository, if any. It needs no lock. */
export async function readOpenRun(root: string): Promise<RunState | undefined> {
  const state = foldEvents((await readLog(root, { mend: false })).events);
  return state?.ended === null ? state : undefined;
}
