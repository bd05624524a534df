import { firstRound } from '../../../run/progress/phase.js';
import type { ScratchRunner } from '../scratch/scratch-runner.js';
import { describeChange, discard, prepareStart } from '../scratch/variants.js';
import type { ProofSource } from '../source.js';
import type { listFailing } from '../trials.js';
import { failsTheSameWay } from './same-failure.js';

/** The starting files are those of the run, so that what an earlier round broke is not excused. */
export async function findFailedBefore(
  source: ProofSource,
  scratch: ScratchRunner,
  failing: ReturnType<typeof listFailing>,
): Promise<string[]> {
  const { run, workspace, readOutput } = source;
  const change = await describeChange(source, run.base, firstRound(run));
  if (change.irreversible.length > 0) return [];
  const start = await prepareStart(workspace, change);
  try {
    await scratch.copy.reset(start);
    const same: typeof failing = [];
    for (const trial of failing) {
      const output = await readOutput(trial.index);
      if (output === undefined) continue;
      const before = await scratch.run(trial, 'on the starting files', { limitMs: scratch.limitFor(trial) });
      if (before && failsTheSameWay(before, { ...trial, output })) same.push({ ...trial, output });
    }
    return (await scratch.keepUsingCopy(same, start, failsTheSameWay)).map(({ command }) => command);
  } finally {
    await discard(start);
  }
}
