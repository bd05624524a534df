import { readExpectation } from '../../checks/expectations/expectation.js';
import { describeTests, sumOf } from '../../checks/judge/claims/tests.js';
import { judgeCheck } from '../../checks/judge/judge-check.js';
import type { TeamRunner } from '../../checks/runners/team-runner-schema.js';
import { readTestSummaries } from '../../checks/runners/test-summaries.js';
import type { TestFirst } from '../../run/progress/test-first.js';
import { type Attempt, doesNotLoad } from './conclude.js';
import type { Conclusion } from './proof.js';
import { whyNotTried } from './scratch/permission.js';
import { describeChange } from './scratch/variants.js';
import { withScratchRunner } from './scratch/with-scratch-runner.js';
import type { ProofSource } from './source.js';
import type { Trial } from './trials.js';
import { tryWithoutChange } from './try-without-change.js';

const COUNTS_FAILURES = ['failure', 'tests-fail', 'test-count', 'exit'];

/**
 * Judges a test-first check that succeeds on the finished work, by running the new tests on the old code. The reason and
 * the output are not masked.
 */
export async function tryTestFirst(source: ProofSource, trial: Trial, testFirst: TestFirst): Promise<Attempt> {
  const { run, workspace, permission } = source;
  const unjudged = (why: string): Attempt => ({
    ...trial,
    status: 'UNJUDGED',
    reason: `it succeeds now, and whether it fails on the old code is unknown, since ${why}`,
  });
  const obstacle = whyNotTried(trial.command, { settings: run.settings, root: workspace.repository.root, permission });
  if (obstacle) return unjudged(obstacle);
  const whole = await describeChange(source, run.round.start.tree, run.round);
  const [stuck] = whole.irreversible.filter((file) => !testFirst.wasFinished(file));
  if (stuck) return unjudged(`the change to ${stuck} cannot be reverted`);

  const change = { ...whole, paths: whole.paths.filter((file) => !testFirst.wasFinished(file)) };
  let result: Attempt | undefined;
  const settle = (_: Trial, { without, reason }: Conclusion, old: Attempt) => {
    result = without === 'unknown' ? unjudged(reason) : judgeOnOldCode(trial, testFirst, old, run.settings.runners);
  };
  const whyOpen = await withScratchRunner(source, [trial], (scratch) =>
    tryWithoutChange({ ...source, scratch, change, settle }, [{ ...trial, expected: 'exit 0' }]),
  );
  return result ?? unjudged(whyOpen);
}

/** What a run on the old code says of a check that was to fail there. */
function judgeOnOldCode(
  { command, expected }: Pick<Trial, 'command' | 'expected'>,
  { leastFailures, sharesTests }: Omit<TestFirst, 'wasFinished'>,
  old: Attempt,
  runners?: TeamRunner[],
): Attempt {
  const as = (status: Attempt['status'], reason: string) => ({ ...old, status, reason: `on the old code: ${reason}` });
  if (old.exitCode === 0) return as('FAIL', 'it succeeds too, so it never failed, and does not test the change');
  const summaries = readTestSummaries(old.output, command, runners);
  const failed = sumOf(summaries, 'failed');
  // A file that does not load counts as one failure, however many tests it has.
  const isCounted = failed > 0 && summaries.every(({ counted }) => counted) && !doesNotLoad(old);
  if (isCounted && failed < leastFailures) {
    return as('FAIL', `${describeTests(summaries)}, but the plan expects ${leastFailures} tests to fail`);
  }
  const onlyCounts = readExpectation(expected).every(({ kind }) => COUNTS_FAILURES.includes(kind));
  if (sharesTests && onlyCounts && failed > 0)
    return as('PASS', `${describeTests(summaries)}, with the tests of all steps`);
  const outcome = { exitCode: old.exitCode, stdout: old.output, stderr: '' };
  const { status, reason } = judgeCheck({ command, expected }, outcome, { runners });
  return as(status, reason);
}
