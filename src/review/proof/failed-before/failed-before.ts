import { firstRound } from '../../../run/progress/phase.js';
import type { Bench } from '../bench/bench.js';
import type { ProofSource } from '../source.js';
import type { listFailing } from '../trials.js';
import { describeChange, discard, prepareStart } from '../variants.js';
import { failsTheSameWay } from './same-failure.js';

/** The starting files are those of the run, so that what an earlier round broke is not excused. */
export async function findFailedBefore(
  source: ProofSource,
  bench: Bench,
  failing: ReturnType<typeof listFailing>,
): Promise<string[]> {
  const { run, workspace, readOutput } = source;
  const change = await describeChange(source, run.base, firstRound(run));
  if (change.irreversible.length > 0) return [];
  const start = await prepareStart(workspace, change);
  try {
    await bench.copy.reset(start);
    const same: typeof failing = [];
    for (const trial of failing) {
      const output = await readOutput(trial.index);
      if (output === undefined) continue;
      const before = await bench.run(trial, 'on the starting files', { limitMs: bench.limitFor(trial) });
      if (before && failsTheSameWay(before, { ...trial, output })) same.push({ ...trial, output });
    }
    return (await bench.keepUsingCopy(same, start, failsTheSameWay)).map(({ command }) => command);
  } finally {
    await discard(start);
  }
}
