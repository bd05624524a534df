import { isTestFile } from '../../checks/runners/test-files.js';
import { asFailure } from './conclude.js';
import { tryWithoutChange } from './experiment.js';
import { findFailedBefore } from './failed-before.js';
import { whyNotTried } from './permission.js';
import { type Conclusion, NEEDS_CONSENT, type ProofResults, unknown } from './proof.js';
import type { ProofSource } from './source.js';
import { expectationToTry, findRedRun, listFailing, listPassing, type Trial } from './trials.js';
import { type Change, describeChange } from './variants.js';
import { withBench } from './with-bench.js';

/** Tries the steps' passing checks without the change, and the failures of Final acceptance on the starting files. */
export async function prove(source: ProofSource): Promise<ProofResults> {
  const { run } = source;
  const passing = listPassing(run).map((trial) => ({ ...trial, expected: expectationToTry(trial, run) }));
  const failing = listFailing(run).filter((trial) => !findObstacle(source, trial));
  const results: ProofResults = { proof: [], failedBefore: [] };
  if (passing.length + failing.length === 0) return results;

  const conclusions = new Map<string, Conclusion>();
  const settle = (trial: Trial, conclusion: Conclusion) => conclusions.set(keyOf(trial), conclusion);
  const change = await describeChange(source, run.round.start.tree, run.round);
  // Of equal checks, the latest result is the one nearest to the finished work.
  const distinct = [...new Map(passing.map((trial) => [keyOf(trial), trial])).values()];
  for (const trial of distinct) {
    const conclusion = await concludeWithoutCopy(source, change, trial);
    if (conclusion) settle(trial, conclusion);
  }

  const open = distinct.filter((trial) => !conclusions.has(keyOf(trial)));
  const whyOpen = await withBench(source, [...failing, ...open], async (bench) => {
    if (failing.length > 0) results.failedBefore = await findFailedBefore(source, bench, failing);
    if (open.length > 0) await tryWithoutChange({ ...source, bench, change, settle }, open);
  });
  results.proof = passing.map((trial) => ({
    step: trial.step ?? 0,
    command: trial.command,
    ...(conclusions.get(keyOf(trial)) ?? unknown(whyOpen)),
  }));
  return results;
}

/** The commands that would run in the copy if the person agreed. */
export function listNeedingConsent(source: Pick<ProofSource, 'run' | 'workspace' | 'permission'>): string[] {
  const trials = [...listPassing(source.run), ...listFailing(source.run)];
  const waiting = trials.filter((trial) => findObstacle(source, trial) === NEEDS_CONSENT);
  return [...new Set(waiting.map(({ command }) => command))];
}

function findObstacle(
  { run, workspace, permission }: Pick<ProofSource, 'run' | 'workspace' | 'permission'>,
  { command }: Trial,
): string | undefined {
  return whyNotTried(command, { settings: run.settings, root: workspace.repository.root, permission });
}

function keyOf({ command, expected }: Trial): string {
  return JSON.stringify([command, expected]);
}

async function concludeWithoutCopy(source: ProofSource, change: Change, trial: Trial): Promise<Conclusion | undefined> {
  const changed = [...change.paths, ...change.unseen, ...change.irreversible];
  if (changed.length === 0) return unknown('the round changed no file');
  if (changed.every(isTestFile)) return unknown('the round changed only tests');
  const red = await findRedRun(source, trial);
  if (red) return asFailure('tests', { ...red, reason: 'it was seen to fail before the work, with the same tests' });
  const obstacle = findObstacle(source, trial);
  if (obstacle) return unknown(obstacle);
  const [stuck] = change.irreversible;
  return stuck === undefined ? undefined : unknown(`no snapshot holds ${stuck}, so its change cannot be taken back`);
}
