import { existsSync } from 'node:fs';
import { FILES } from '../../workspace/state-files.js';
import { firstRound } from '../progress/phase.js';

import { readOpenRun } from './open-run.js';
import { saveStateFile, statePath } from './state-directory.js';

// `ask` takes no lock, so that it works while a check runs. It leaves a file, which goes to the archive with the run.

/** Notes that a plan was asked for during a step-by-step run. Returns the goal of that run, if one is open. */
export async function noteOtherRequest(root: string): Promise<string | undefined> {
  const state = await readOpenRun(root);
  if (!state?.round.stepwise) return undefined;
  await saveStateFile(root, FILES.otherRequest, '');
  return firstRound(state).plan.goal;
}

export function hasOtherRequest(root: string): boolean {
  return existsSync(statePath(root, FILES.otherRequest));
}
