// A step's check speaks of the moment after that step. In finished work, the plan's order has to tell what that was.

import { readExpectation } from '../../checks/expectations/expectation.js';
import { runsTests } from '../../checks/runners/test-commands.js';
import { isTestFile } from '../../checks/runners/test-files.js';
import type { Check, Step } from '../../documents/plan/schema.js';
import type { RunState } from '../state.js';
import { isGreen, isRed } from './checks.js';
import { matchPlanPaths } from './scope.js';

/** A check that was to fail until later work made it pass. */
export interface TestFirst {
  /** Whether a changed file had its final form when the check was to fail. */
  wasFinished(file: string): boolean;
  /** How many tests must fail without the later work: its own, and those of later such checks of its command. */
  leastFailures: number;
  /** Other steps add tests too, so that more may fail than it says. */
  sharesTests: boolean;
}

/** `undefined` for any other check, such as one that the finished program must fail, on bad input. */
export function findTestFirst(run: RunState, step: number, index: number): TestFirst | undefined {
  const { steps, finalAcceptance } = run.round.plan;
  const [check, ...rest] = steps[step - 1]?.verify.slice(index) ?? [];
  if (!check?.command || !isRed(check)) return undefined;
  const later = [...rest, ...steps.slice(step).flatMap(({ verify }) => verify), ...finalAcceptance];
  const same = [check, ...later.filter(({ command }) => command === check.command)];
  const turnsGreen = runsTests(check.command, run.settings.runners) ? later.some(isGreen) : same.some(isGreen);
  if (!turnsGreen) return undefined;

  const finished = rest.some(isGreen) ? step - 1 : step;
  const filesIn = (some: Step[], unspecified: string[]) => some.flatMap(({ files }) => files ?? unspecified);
  const isEarlier = matchPlanPaths(run, filesIn(steps.slice(0, finished), []));
  const isLater = matchPlanPaths(run, filesIn(steps.slice(finished), ['**']));
  // Of failing checks in a row, the last one counts the failures of the others too.
  const cycles = same.filter((each, at) => isRed(each) && same.slice(at + 1, at + 2).some(isGreen));
  return {
    wasFinished: (file) => isEarlier(file) && !isLater(file),
    leastFailures: Math.max(
      failuresOf(check),
      cycles.reduce((sum, each) => sum + failuresOf(each), 0),
    ),
    sharesTests: steps.toSpliced(step - 1, 1).some(mayAddTests),
  };
}

export function mayAddTests({ files, verify }: Step): boolean {
  return (files ?? []).some(isTestFile) || verify.some((check) => isRed(check) && runsTests(check.command ?? ''));
}

function failuresOf({ expected }: Check): number {
  const counts = readExpectation(expected).map((claim) =>
    claim.kind === 'test-count' && claim.tally === 'failed' ? claim.range.min : 1,
  );
  return Math.max(...counts);
}
