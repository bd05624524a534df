import path from 'node:path';
import { isTestFile } from '../../checks/runners/test-files.js';
import { messageOf, systemCodeOf } from '../../errors.js';
import { unseenChanges } from '../../run/progress/unseen-changes.js';
import type { Round, RunState } from '../../run/state.js';
import type { FolderState } from '../../run/stored-values.js';
import { ScratchCopy } from '../../workspace/scratch/scratch-copy.js';
import { withScratchFolder } from '../../workspace/scratch/scratch-folder.js';
import { changedPaths } from '../../workspace/snapshots/diff.js';
import { listTree, MODES } from '../../workspace/snapshots/tree.js';
import type { Workspace } from '../../workspace/workspace.js';
import { kindOfCommand } from './commands.js';
import { asFailure } from './conclude.js';
import { discard, tryWithoutChange } from './experiment.js';
import { type Conclusion, type ProofResults, unknown } from './proof.js';
import { failsTheSameWay } from './same-failure.js';
import { Bench, type RunCheck } from './scratch-runner.js';
import { expectationToTry, findRedRun, listFailing, listPassing, type Trial, whyNotTried } from './trials.js';
import { type Change, prepareStart } from './variants.js';

export interface ProofSource {
  run: RunState;
  workspace: Workspace;
  /** The files under review. */
  now: FolderState;
  budgetSeconds: number;
  signal: AbortSignal | undefined;
  runCheck: RunCheck;
  /** The whole output of a check of Final acceptance, by its position. */
  readOutput: (index: number) => Promise<string | undefined>;
}

/** Tries the steps' passing checks without the change, and the failures of Final acceptance on the starting files. */
export async function prove(source: ProofSource): Promise<ProofResults> {
  const { run, workspace } = source;
  const passing = listPassing(run).map((trial) => ({ ...trial, expected: expectationToTry(trial, run) }));
  const failing = listFailing(run).filter(
    ({ command }) => !whyNotTried(command, run.settings, workspace.repository.root),
  );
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
  const whyOpen = await withBench(source, change, [...failing, ...open], async (bench) => {
    const leading = await bench.findLeadingBack([...failing, ...open]);
    for (const trial of leading) settle(trial, unknown('an editable install leads to the original folder'));
    const toCompare = failing.filter((trial) => !leading.includes(trial));
    const toTry = open.filter((trial) => !leading.includes(trial));
    if (toCompare.length > 0) results.failedBefore = await findFailedBefore(source, bench, toCompare);
    if (toTry.length > 0) await tryWithoutChange({ run, workspace, bench, change, settle }, toTry);
  });
  results.proof = passing.map((trial) => ({
    step: trial.step ?? 0,
    command: trial.command,
    ...(conclusions.get(keyOf(trial)) ?? unknown(whyOpen)),
  }));
  return results;
}

function keyOf({ command, expected }: Trial): string {
  return JSON.stringify([command, expected]);
}

async function describeChange({ workspace, now }: ProofSource, before: string, round: Round): Promise<Change> {
  const [tree, paths] = await Promise.all([listTree(workspace, now.tree), changedPaths(workspace, before, now.tree)]);
  // `run` has not seen the files before the work, so it knows neither when that began nor what was ignored then.
  const unseen = round.stepwise ? unseenChanges(round.start, now) : [];
  const isNew = (file: string) => round.start.unseen?.[file] === undefined;
  const repositories = paths.filter((file) => tree.get(file)?.mode === MODES.repository);
  return {
    ...{ before, now: tree, paths, unseen: unseen.filter(isNew) },
    irreversible: [...unseen.filter((file) => !isNew(file)), ...repositories].filter((file) => !isTestFile(file)),
    began: round.stepwise ? round.startedAt : 0,
  };
}

async function concludeWithoutCopy(source: ProofSource, change: Change, trial: Trial): Promise<Conclusion | undefined> {
  const { run, workspace } = source;
  const changed = [...change.paths, ...change.unseen, ...change.irreversible];
  if (changed.length === 0) return unknown('the round changed no file');
  if (changed.every(isTestFile)) return unknown('the round changed only tests');
  const red = await findRedRun(source, trial);
  if (red) return asFailure('tests', { ...red, reason: 'it was seen to fail before the work, with the same tests' });
  const obstacle = whyNotTried(trial.command, run.settings, workspace.repository.root);
  if (obstacle) return unknown(obstacle);
  const [stuck] = change.irreversible;
  return stuck === undefined ? undefined : unknown(`no snapshot holds ${stuck}, so its change cannot be taken back`);
}

/** Does `work` within the budget, and returns the reason for whatever it has left open. */
async function withBench(
  { run, workspace, now, budgetSeconds, signal, runCheck }: ProofSource,
  change: Change,
  trials: Trial[],
  work: (bench: Bench) => Promise<void>,
): Promise<string> {
  const outOfTime = `the budget of ${budgetSeconds} s (\`proveBudget\`) did not suffice`;
  if (trials.length === 0 || budgetSeconds === 0) return outOfTime;
  const { settings } = run;
  const original = workspace.repository.root;
  const budgetMs = Math.ceil(budgetSeconds * 1000);
  const [deadline, late] = [performance.now() + budgetMs, AbortSignal.timeout(budgetMs)];
  const stop = signal ? AbortSignal.any([signal, late]) : late;
  const withDependencies = trials.some(({ command }) => kindOfCommand(command, settings) !== 'reads');
  const options = { tree: change.now, unseen: Object.keys(now.unseen ?? {}), withDependencies, signal: stop };
  try {
    await withScratchFolder(original, (folder) => {
      const copy = new ScratchCopy(workspace, folder, options);
      const logFile = path.join(folder, 'check.log');
      return work(new Bench(copy, { original, settings, runCheck, deadline, logFile, signal: stop }));
    });
    return outOfTime;
  } catch (error) {
    if (signal?.aborted || systemCodeOf(error) === undefined) throw error;
    // The review is worth more than its proof, so a full disk only leaves this open.
    return late.aborted ? outOfTime : `no copy could be made: ${messageOf(error)}`;
  }
}

/** The starting files are those of the run, so that what an earlier round broke is not excused. */
async function findFailedBefore(
  source: ProofSource,
  bench: Bench,
  failing: ReturnType<typeof listFailing>,
): Promise<string[]> {
  const { run, workspace, readOutput } = source;
  const change = await describeChange(source, run.base, run.earlierRounds[0] ?? run.round);
  if (change.irreversible.length > 0) return [];
  const start = await prepareStart(workspace, change);
  await bench.copy.reset(start).finally(() => discard(start));
  const commands: string[] = [];
  for (const trial of failing) {
    const output = await readOutput(trial.index);
    if (output === undefined) continue;
    const before = await bench.run(trial);
    if (before && failsTheSameWay(before, { ...trial, output })) commands.push(trial.command);
  }
  return commands;
}
