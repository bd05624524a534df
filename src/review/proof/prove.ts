import { hasPlan } from '../../run/progress/phase.js';
import { asFailure } from './conclude.js';
import { findFailedBefore } from './failed-before/failed-before.js';
import { listEarlierForms } from './old-tests/earlier-forms.js';
import { notRun, splitByReach } from './old-tests/reach.js';
import { tryOldTests } from './old-tests/try-old-tests.js';
import { type Conclusion, NEEDS_CONSENT, type ProofResults, unknown } from './proof.js';
import { kindOfCheck } from './scratch/commands.js';
import { whyNotTried } from './scratch/permission.js';
import { type Change, describeChange } from './scratch/variants.js';
import { withScratchRunner } from './scratch/with-scratch-runner.js';
import type { ProofSource } from './source.js';
import { distinct, expectationToTry, findRedRun, keyOf, listFailing, listPassing, type Trial } from './trials.js';
import { tryWithoutChange } from './try-without-change.js';
import { findUnnoticed } from './unnoticed/find-unnoticed.js';
import { findTargets } from './unnoticed/targets.js';

/**
 * All that is tried in the scratch copy, in the order that the budget is spent: the failures of Final acceptance on the
 * starting files, the old tests on the new code, the steps' checks without the change, and the checks on broken lines.
 */
export async function prove(source: ProofSource): Promise<ProofResults> {
  const { run, workspace, now } = source;
  const isAllowed = (trial: Trial) => !findObstacle(source, trial);
  const change = await describeChange(source, run.round.start.tree, run.round);
  const failing = listFailing(run).filter(isAllowed);
  const passing = listPassing(run).map((trial) => ({ ...trial, expected: expectationToTry(trial, run) }));
  const ofSteps = passing.filter(({ step }) => step !== null || !hasPlan(run.round));

  const conclusions = new Map<string, Conclusion>();
  const settle = (trial: Trial, conclusion: Conclusion) => conclusions.set(keyOf(trial), conclusion);
  for (const trial of distinct(ofSteps)) {
    const conclusion = await concludeWithoutCopy(source, change, trial);
    if (conclusion) settle(trial, conclusion);
  }
  const open = distinct(ofSteps).filter((trial) => !conclusions.has(keyOf(trial)));

  // A linter or a search also notices a broken line, and that says nothing of what the line does.
  const working = passing.filter(({ command }) => !['reads', 'lints'].includes(kindOfCheck(command, run.settings)));
  const byStatus = distinct(working.flatMap((trial) => (trial.exitCode === 0 ? { ...trial, expected: 'exit 0' } : [])));
  const forms = await listEarlierForms(run, workspace, now.tree);
  const { due, untried } = splitByReach(source, forms, byStatus, (trial) => findObstacle(source, trial));
  const onBroken = distinct(working).filter(isAllowed);
  const targets = onBroken.length > 0 ? await findTargets(source, change) : undefined;

  const results: ProofResults = { proof: [], failedBefore: [], oldTests: untried };
  const needed = [...failing, ...open, ...(due.length > 0 || targets ? onBroken : [])];
  const whyOpen = await withScratchRunner(source, needed, async (scratch) => {
    const context = { ...source, scratch, change };
    if (failing.length > 0) results.failedBefore = await findFailedBefore(source, scratch, failing);
    for (const form of due) results.oldTests.push(...(await tryOldTests(context, form, byStatus.filter(isAllowed))));
    if (open.length > 0) await tryWithoutChange({ ...context, settle }, open);
    if (targets) for await (const soFar of findUnnoticed(context, targets, onBroken)) results.brokenLines = soFar;
  });

  results.oldTests.push(...notRun(due, whyOpen, results.oldTests));
  results.proof = ofSteps.map((trial) => ({
    step: trial.step ?? 0,
    command: trial.command,
    ...(conclusions.get(keyOf(trial)) ?? unknown(whyOpen)),
  }));
  return results;
}

/** Only the first part of `prove`: the commands of Final acceptance that fail on the starting files as they do now. */
export async function listFailedBefore(source: ProofSource): Promise<string[]> {
  const failing = listFailing(source.run).filter((trial) => !findObstacle(source, trial));
  const commands: string[] = [];
  await withScratchRunner(source, failing, async (scratch) => {
    commands.push(...(await findFailedBefore(source, scratch, failing)));
  });
  return commands;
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

async function concludeWithoutCopy(source: ProofSource, change: Change, trial: Trial): Promise<Conclusion | undefined> {
  const changed = [...change.paths, ...change.unseen, ...change.irreversible];
  if (changed.length === 0) return unknown('the round changed no file');
  if (changed.every(change.isTest)) return unknown('the round changed only tests');
  const red = await findRedRun(source, trial);
  if (red) return asFailure('tests', { ...red, reason: 'the same tests failed before the code was written' });
  const obstacle = findObstacle(source, trial);
  if (obstacle) return unknown(obstacle);
  const [stuck] = change.irreversible;
  return stuck === undefined ? undefined : unknown(`no snapshot holds ${stuck}, so its change cannot be reverted`);
}
