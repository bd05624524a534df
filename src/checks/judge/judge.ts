import { claimsFailure, claimsSuccess } from '../expectations/claim.js';
import type { Expectation } from '../expectations/expectation.js';
import { mayMean } from '../expectations/hints.js';
import type { Outcome } from '../process/outcome.js';
import { findUnreadCause } from '../shell/command-line.js';
import { findBreakdown, judgeExit } from './claims/exit.js';
import { judgeTestRun } from './claims/test-run.js';
import { describeTests } from './claims/tests.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { findHiddenFailures } from './hidden-failures.js';
import { type JudgeOptions, judgeClaim } from './judge-claim.js';
import { doubt, fail, type Judgement, type Objection, quote } from './objection.js';
import { findOverlookedFiles } from './overlooked-files.js';
import { findUnseenAnswer, findUnseenStatus } from './untraced/unseen-statuses.js';
import { findUnwatchedParts } from './unwatched-parts.js';

/** PASS only when all that is expected was checked and holds, and no failure was hidden. */
export function judge(command: string, expectation: Expectation, outcome: Outcome, options: JudgeOptions): Judgement {
  const evidence = gatherEvidence(command, expectation, outcome, options.runners ?? []);
  const [breakdown] = findBreakdown(evidence);
  if (breakdown) return breakdown;

  const unread = findUnreadCause(command, evidence.commands);
  const objections = [...(unread ? doubt(unread) : []), ...collectObjections(evidence, options)];
  const failure = objections.find(({ status }) => status === 'FAIL');
  if (!failure) return objections[0] ?? { status: 'PASS', reason: describePass(evidence) };
  const [unseen] = findUnseenAnswer(evidence);
  if (unseen) return unseen;
  const hedge = findHedge(evidence);
  return hedge ? { status: 'UNJUDGED', reason: `${failure.reason}, which ${quote(hedge)} may allow` } : failure;
}

function collectObjections(evidence: Evidence, options: JudgeOptions): Objection[] {
  const { claims, exitCode } = evidence;
  const isRed = claims.some(claimsFailure);
  if (isRed && exitCode === 0 && !claims.some(({ kind }) => kind === 'exit'))
    return judgeRedThatSucceeded(evidence, options);
  const testRun = judgeTestRun(evidence).map(({ status, reason }) => ({
    status,
    reason: `${reason} (exit ${exitCode})`,
  }));
  return [
    ...testRun,
    ...judgeExit(evidence),
    ...(isRed ? [] : findHiddenFailures(evidence)),
    ...claims.flatMap((claim) => judgeClaim(claim, evidence, options)),
    ...(isRed ? [] : findUnwatchedParts(evidence)),
    ...(options.work ? findOverlookedFiles(evidence, options.work) : []),
  ];
}

function judgeRedThatSucceeded(evidence: Evidence, { redObservable }: JudgeOptions): Objection[] {
  const failedInside = findHiddenFailures(evidence).length > 0 || evidence.summaries.some(({ failed }) => failed > 0);
  if (failedInside) return doubt('exit 0, but something inside the command failed');
  const unseen = evidence.trace === null ? findUnseenStatus(evidence) : [];
  if (unseen.length > 0) return unseen;
  return redObservable
    ? fail('it succeeded, but should fail at this point')
    : doubt('it was meant to fail before the work, and the work is already done');
}

/** "Fails because …" and "exit 0; bad input fails" take nothing back, and "or similar" is about the output alone. */
function findHedge({ claims, exitCode }: Evidence): string | undefined {
  const leeway = claims.find((claim) => claim.kind === 'leeway');
  const endedAsExpected = claims.some(claimsFailure) === (exitCode !== 0);
  if (leeway && (endedAsExpected || !mayMean(leeway.text, 'alternative'))) return leeway.text;
  const allowances = claims.flatMap((claim) => (claim.kind === 'allowance' ? claim.text : []));
  const alternative = allowances.find((text) => mayMean(text, 'alternative'));
  if (alternative) return alternative;
  if (claims.some((claim) => claim.kind === 'exit' || claimsFailure(claim))) return undefined;
  const mayBeRed = exitCode !== 0 && !claims.some(claimsSuccess);
  const excuses = (text: string) => mayMean(text, 'exception') || (mayBeRed && mayMean(text, 'failure'));
  return [...allowances, ...claims.flatMap((claim) => (claim.kind === 'unread' ? claim.text : []))].find(excuses);
}

function describePass(evidence: Evidence): string {
  const failedAsExpected = evidence.exitCode !== 0 && evidence.claims.some(claimsFailure);
  return failedAsExpected ? `failed as expected: ${describeRun(evidence)}` : describeRun(evidence);
}

function describeRun({ exitCode, summaries, outputMatters }: Evidence): string {
  if (summaries.length > 0) return `${describeTests(summaries)} (exit ${exitCode})`;
  return outputMatters ? `the output is as expected (exit ${exitCode})` : `exit ${exitCode}`;
}
