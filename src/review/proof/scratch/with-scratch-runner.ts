import path from 'node:path';
import { messageOf, systemCodeOf } from '../../../errors.js';
import { ScratchCopy } from '../../../workspace/scratch/scratch-copy.js';
import { withScratchFolder } from '../../../workspace/scratch/scratch-folder.js';
import { listTree } from '../../../workspace/snapshots/tree.js';
import type { ProofSource } from '../source.js';
import type { Trial } from '../trials.js';
import { kindOfCheck } from './commands.js';
import { ScratchRunner } from './scratch-runner.js';

/** Does `work` on a scratch copy within the budget, and returns the reason for whatever it has left open. */
export async function withScratchRunner(
  { run, workspace, now, budgetSeconds, signal, runCheck, permission: { confinement } }: ProofSource,
  trials: Trial[],
  work: (scratch: ScratchRunner) => Promise<void>,
): Promise<string> {
  const outOfTime = `the budget of ${budgetSeconds} s (\`proveBudget\`) did not suffice`;
  if (trials.length === 0 || budgetSeconds === 0) return outOfTime;
  const { settings } = run;
  const original = workspace.repository.root;
  const budgetMs = Math.ceil(budgetSeconds * 1000);
  const [deadline, late] = [performance.now() + budgetMs, AbortSignal.timeout(budgetMs)];
  const options = {
    tree: await listTree(workspace, now.tree),
    unseen: Object.keys(now.unseen ?? {}),
    withDependencies: trials.some(({ command }) => kindOfCheck(command, settings) !== 'reads'),
    isMounted: confinement?.mountsCopy ?? false,
    signal: signal ? AbortSignal.any([signal, late]) : late,
  };
  try {
    await withScratchFolder(original, (folder) => {
      const copy = new ScratchCopy(workspace, folder, options);
      const logFile = path.join(folder, 'check.log');
      return work(new ScratchRunner(copy, { original, settings, confinement, runCheck, deadline, logFile }));
    });
    return outOfTime;
  } catch (error) {
    if (signal?.aborted || systemCodeOf(error) === undefined) throw error;
    // The review is worth more than its proof, so a full disk only leaves this open.
    return late.aborted ? outOfTime : `no copy could be made: ${messageOf(error)}`;
  }
}
