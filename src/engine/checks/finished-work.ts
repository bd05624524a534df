import { readExpectation } from '../../checks/expectations/expectation.js';
import { describeTests, sumOf } from '../../checks/judge/claims/tests.js';
import { excerptOf } from '../../checks/judge/excerpt.js';
import { readTestSummaries } from '../../checks/runners/test-summaries.js';
import type { CheckRecord } from '../../run/events.js';
import { findTestFirst, mayAddTests } from '../../run/progress/test-first.js';
import type { RunState } from '../../run/state.js';
import { printable, printableLine } from '../../text/printable.js';
import { maskerFor } from '../report/mask.js';
import type { Session } from '../session.js';

/** A step's check that ran on the finished work, judged for the moment that the plan meant it for. */
export async function judgeAsOfStep(
  session: Session,
  result: CheckRecord,
  { index, prove }: { index: number; prove: boolean },
): Promise<CheckRecord> {
  const { step, command, exitCode } = result;
  if (step === null || command === null || exitCode !== 0) return result;
  const testFirst = findTestFirst(session.run, step, index);
  if (!testFirst) return allowLaterTests(session.run, { ...result, step, command });
  if (!prove) return result;

  const { proofSourceOf } = await import('../effects/prove.js');
  const { tryTestFirst } = await import('../../review/proof/test-first.js');
  const source = await proofSourceOf(session, await session.observer.look());
  const tried = await tryTestFirst(source, { ...result, command }, testFirst);
  const mask = maskerFor(session.root);
  return {
    ...result,
    status: tried.status,
    exitCode: tried.exitCode,
    reason: printableLine(await mask(tried.reason)),
    output: printable(excerptOf(await mask(tried.output))),
  };
}

/** "2 passed" after step 2 still holds when step 3 has added a third test. */
function allowLaterTests(run: RunState, result: CheckRecord & { step: number; command: string }): CheckRecord {
  if (result.status !== 'FAIL' || !run.round.plan.steps.slice(result.step).some(mayAddTests)) return result;
  const summaries = readTestSummaries(result.output, result.command, run.settings.runners);
  const isOutgrown = readExpectation(result.expected).every((claim) => {
    if (claim.kind !== 'test-count') return claim.kind === 'success' || (claim.kind === 'exit' && claim.code === 0);
    if (claim.tally === 'failed') return claim.range.min === 0;
    return claim.tally !== 'skipped' && sumOf(summaries, 'passed') > claim.range.max;
  });
  // The judge gives this reason only when a count is the first thing that is wrong.
  const failsByCount = result.reason === describeTests(summaries) && sumOf(summaries, 'failed') === 0;
  if (!isOutgrown || !failsByCount) return result;
  return { ...result, status: 'PASS', reason: `${result.reason}, with the tests of later steps` };
}
