import path from 'node:path';
import { isSurelyTest } from '../../checks/runners/test-files.js';
import type { RunState } from '../../run/state.js';
import type { Workspace } from '../../workspace/workspace.js';
import { type Attempt, conclude, type Subject } from './conclude.js';
import { type Conclusion, unknown } from './proof.js';
import { kindOfCheck, pathsNamedBy } from './scratch/commands.js';
import { findInstalledChange } from './scratch/installs.js';
import type { ScratchRunner } from './scratch/scratch-runner.js';
import { type Change, discard, prepareVariants, type Variants } from './scratch/variants.js';
import type { Trial } from './trials.js';

const DETACHED = unknown(
  'it passes even with the changed files removed: it does not use them, or it reads them from outside the copy',
);

interface Experiment {
  run: RunState;
  workspace: Workspace;
  scratch: ScratchRunner;
  change: Change;
  /** Gets each conclusion when it is reached, since the budget may end the experiment at any time. */
  settle: (trial: Trial, conclusion: Conclusion, without: Attempt) => void;
}

/**
 * Runs the checks without the change, and then with it where a result needs that control. Both passes start from a
 * fresh copy and keep the plan's order, so a check that needs an earlier one's output has it in both or in neither.
 */
export async function tryWithoutChange(experiment: Experiment, trials: Trial[]): Promise<void> {
  const { workspace, scratch, change } = experiment;
  const passes = new Map<Trial, [Conclusion, Attempt]>();
  const settle: Experiment['settle'] = (trial, ...result) =>
    result[0].without === 'passes' ? passes.set(trial, result) : experiment.settle(trial, ...result);
  const variants = await prepareVariants(workspace, change);
  try {
    const began = performance.now();
    await scratch.copy.reset(variants.without);
    const tried: { trial: Trial; subject: Subject; without: Attempt; isOpen: boolean }[] = [];
    let reservedMs = 0;
    for (const trial of trials) {
      const without = await scratch.run(trial, 'without the change', { reservedMs, limitMs: scratch.limitFor(trial) });
      if (!without) continue;
      const subject = describeSubject(experiment, variants, trial);
      const conclusion = conclude(subject, without);
      tried.push({ trial, subject, without, isOpen: !conclusion });
      if (conclusion) settle(trial, conclusion, without);
      // The control will take about as long as all of this has.
      else reservedMs = performance.now() - began;
    }

    const again = tried.slice(0, tried.findLastIndex(({ isOpen }) => isOpen) + 1);
    if (again.length > 0) await scratch.copy.reset(variants.control);
    for (const { trial, subject, without, isOpen } of again) {
      if (!isOpen && subject.kind === 'reads') continue;
      const control = await scratch.run(trial, 'with the change');
      if (!control) break;
      const conclusion = isOpen && conclude(subject, without, control);
      if (conclusion) settle(trial, conclusion, without);
    }

    const usingCopy = await scratch.keepUsingCopy([...passes.keys()], variants.control);
    for (const [trial, [pass, without]] of passes) {
      experiment.settle(trial, usingCopy.includes(trial) ? pass : DETACHED, without);
    }
  } finally {
    await discard(variants.without, variants.control);
  }
}

function describeSubject(experiment: Experiment, variants: Variants, recorded: Trial): Subject {
  const { settings } = experiment.run;
  const { command } = recorded;
  const kind = kindOfCheck(command, settings);
  const named = pathsNamedBy(command, settings.workdir);
  return {
    ...{ kind, command, recorded, runners: settings.runners },
    needs: named.find((file) => variants.created.includes(file)),
    blindness: findBlindness(experiment, variants, { kind, named }),
  };
}

/** Why the check may pass in the copy though it does depend on the round's work. */
function findBlindness(
  { workspace, scratch, change }: Experiment,
  { without, withTests }: Variants,
  { kind, named }: { kind: Subject['kind']; named: string[] },
): string | undefined {
  if (kind === 'reads') {
    if (named.some((file) => scratch.copy.isIgnored(file)))
      return 'it reads ignored files, which the copy does not revert';
    const isRead = (file: string) => named.some((name) => name === file || name === path.posix.dirname(file));
    const readsTests = change.paths.filter(change.isTest).some((file) => isRead(file) && !without.paths.some(isRead));
    return readsTests ? 'it reads tests, which the copy does not revert' : undefined;
  }
  if (kind === 'tests' && withTests[0]) return `tests that ${withTests[0]} holds or names are reverted along with it`;
  const doubtful = change.paths.find((file) => change.isTest(file) && !isSurelyTest(file) && !file.endsWith('.sh'));
  if (doubtful) return `${doubtful} looks like a test, so its change was not reverted`;
  const installed = findInstalledChange(workspace.repository.root, without.paths, scratch.copy.copier.dependencies);
  return installed && `the dependencies hold an installed copy of ${installed}`;
}
