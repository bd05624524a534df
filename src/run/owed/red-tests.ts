import { allRounds } from '../progress/phase.js';
import type { RunState } from '../state.js';
import type { StepName, TestRun } from '../stored-values.js';
import { isDropped } from './steps.js';

/** Tests that a step's check showed to fail, as it was meant to. Without `names`, only their number is known. */
interface RedTests extends StepName {
  names: string[];
  seen: TestRun;
}

/** The tests that were seen to fail first, and have not been seen to pass since. */
export function findRedTests(run: RunState): RedTests[] {
  let open: RedTests[] = [];
  for (const [index, { plan, stages, verdictBefore }] of allRounds(run).entries()) {
    if (verdictBefore === 'REJECT') open = [];
    for (const { step, results, testRuns } of stages) {
      for (const seen of results.flatMap((_, at) => testRuns[at] ?? [])) {
        // Final acceptance describes the finished work, so a failure that it expects is to stay.
        const isToStay = step === null && seen.isRed;
        open = open.flatMap((red) => (isToStay ? withoutNames(red, seen.failedNames) : stillRed(red, seen)));
        if (step === null || !seen.isRed) continue;
        open.push({ round: index + 1, step, title: plan.steps[step - 1]?.title ?? '', names: seen.failedNames, seen });
      }
    }
  }
  return open.filter((red) => !isDropped(run, red));
}

function stillRed(red: RedTests, later: TestRun): RedTests[] {
  if (red.names.length > 0 && later.passedNames) return withoutNames(red, later.passedNames);
  if (red.names.some((name) => later.absentNames?.includes(name))) return [red];
  const { passed, failed, skipped } = red.seen;
  const enough = red.seen.isCounted && later.isCounted ? passed + Math.max(failed, 1) : 1;
  return later.failed === 0 && later.passed >= enough && later.skipped <= skipped ? [] : [red];
}

function withoutNames(red: RedTests, settled: string[]): RedTests[] {
  const names = red.names.filter((name) => !settled.includes(name));
  return names.length > 0 ? [{ ...red, names }] : [];
}
