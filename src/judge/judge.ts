import { type Claim, type ClaimOf, claimsFailure, claimsSuccess } from '../expectations/claim.js';
import type { Expectation } from '../expectations/expectation.js';
import { mayMean } from '../expectations/hints.js';
import type { Outcome } from '../process/outcome.js';
import type { TeamRunner } from '../runners/team-runner-schema.js';
import { findUnreadCause } from '../shell-syntax/command-line.js';
import { findBlindSpots } from './blind-spots.js';
import { judgeMissing } from './claims/cause.js';
import { judgeNumber, judgeTestFiles } from './claims/counts.js';
import { judgeErrorSort } from './claims/error.js';
import { findBreakdown, judgeExit } from './claims/exit.js';
import { judgeMatches } from './claims/matches.js';
import { judgeNewTests } from './claims/new-tests.js';
import {
  judgeExists,
  judgeNoChanges,
  judgeNoDiagnostics,
  judgeNoOutput,
  judgePattern,
  judgeSuccess,
  type PatternTester,
} from './claims/output.js';
import { judgeEach, judgeMatchesIn } from './claims/per-file.js';
import { judgeTestRun } from './claims/test-run.js';
import { describeTests, judgeTestCount, judgeTestsFail, judgeTestsPass } from './claims/tests.js';
import { judgeText } from './claims/text.js';
import { judgeScope, type WorkFacts } from './claims/work.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { doubt, type Finding, fail, quote } from './finding.js';
import { findHiddenFailures } from './hidden-failures.js';
import { judgeOnlyChanged } from './listed-changes.js';
import { findOverlookedFiles } from './overlooked-files.js';
import { findUnseenAnswer, findUnseenStatus } from './untraced/unseen-statuses.js';

type Judgement = Finding | { status: 'PASS'; reason: string };

type JudgeOptions = {
  /** False once the work is done, when a test-first check can no longer be seen to fail. */
  redObservable: boolean;
  testPattern: PatternTester;
  /** For a path from the folder that the command ran in; `undefined` where there are no files to look at. */
  exists: (path: string) => boolean | undefined;
  /** Absent outside a run. */
  work: WorkFacts | undefined;
  runners?: TeamRunner[];
};

/** PASS only when all that is expected was checked and holds, and no failure was hidden. */
export function judge(command: string, expectation: Expectation, outcome: Outcome, options: JudgeOptions): Judgement {
  const evidence = gatherEvidence(command, expectation, outcome, options.runners ?? []);
  const [breakdown] = findBreakdown(evidence);
  if (breakdown) return breakdown;

  const unread = findUnreadCause(command, evidence.commands);
  const findings = [...(unread ? doubt(unread) : []), ...collectFindings(evidence, options)];
  const failure = findings.find(({ status }) => status === 'FAIL');
  if (!failure) return findings[0] ?? { status: 'PASS', reason: describeRun(evidence) };
  const [unseen] = findUnseenAnswer(evidence);
  if (unseen) return unseen;
  const hedge = findHedge(evidence);
  return hedge ? { status: 'UNJUDGED', reason: `${failure.reason}, which ${quote(hedge)} may allow` } : failure;
}

function collectFindings(evidence: Evidence, options: JudgeOptions): Finding[] {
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
    ...(isRed ? [] : findBlindSpots(evidence)),
    ...findOverlookedFiles(evidence, options.work?.untracked ?? []),
  ];
}

function judgeRedThatSucceeded(evidence: Evidence, { redObservable }: JudgeOptions): Finding[] {
  const failedInside = findHiddenFailures(evidence).length > 0 || evidence.summaries.some(({ failed }) => failed > 0);
  if (failedInside) return doubt('exit 0, but something inside the command failed');
  const unseen = evidence.trace === null ? findUnseenStatus(evidence) : [];
  if (unseen.length > 0) return unseen;
  return redObservable
    ? fail('it succeeded, but should fail at this point')
    : doubt('it succeeds now; that it failed first can no longer be seen');
}

function judgeClaim(claim: Claim, evidence: Evidence, options: JudgeOptions): Finding[] {
  const findings = judgeStatement(claim, evidence, options);
  return claim.loose ? findings.flatMap(({ reason }) => doubt(reason)) : findings;
}

function judgeAny({ options: choices, text }: ClaimOf<'any'>, evidence: Evidence, options: JudgeOptions): Finding[] {
  const holds = (claim: Claim) => judgeClaim(claim, evidence, options).length === 0;
  return choices.some((claims) => claims.every(holds)) ? [] : doubt(`the output does not show ${quote(text)}`);
}

function judgeStatement(claim: Claim, evidence: Evidence, options: JudgeOptions): Finding[] {
  const { testPattern, exists, work } = options;
  switch (claim.kind) {
    case 'success':
      return judgeSuccess(evidence);
    case 'failure':
    case 'exit':
    case 'leeway':
    case 'remark':
      return []; // judgeExit, findHedge and settleClaims weigh these against the others.
    case 'tests-pass':
      return [...judgeTestsPass(claim, evidence), ...judgeSuccess(evidence)];
    case 'tests-fail':
      return judgeTestsFail(claim, evidence);
    case 'test-count':
      return judgeTestCount(claim, evidence);
    case 'new-tests':
      return judgeNewTests(claim, evidence, work);
    case 'in-scope':
      return judgeScope(evidence, work);
    case 'matches':
      if (claim.place) return judgeMatchesIn(claim, evidence);
      return claim.each ? judgeEach(claim, evidence) : judgeMatches(claim, evidence);
    case 'number':
      return judgeNumber(claim, evidence);
    case 'test-files':
      return judgeTestFiles(claim, evidence);
    case 'only-changed':
      return judgeOnlyChanged(claim, evidence);
    case 'error-sort':
      return judgeErrorSort(claim, evidence);
    case 'any':
      return judgeAny(claim, evidence, options);
    case 'no-output':
      return judgeNoOutput(claim, evidence);
    case 'no-diagnostics':
      return judgeNoDiagnostics(claim.level, evidence);
    case 'clean':
      return [...judgeNoDiagnostics('warning', evidence), ...judgeNoDiagnostics('error', evidence)];
    case 'no-changes':
      return judgeNoChanges(claim, evidence);
    case 'exists':
      return judgeExists(claim, evidence, exists);
    case 'text':
      return judgeText(claim, evidence, testPattern);
    case 'missing':
      return judgeMissing(claim, evidence);
    case 'pattern':
      return judgePattern(claim, evidence, testPattern);
    case 'absent':
    case 'unread':
      return doubt(`exit ${evidence.exitCode}; a reader must judge ${quote(claim.text)}`);
  }
}

/** "Fails because …" and "exit 0; bad input fails" take nothing back, and "or similar" is about the output alone. */
function findHedge({ claims, exitCode }: Evidence): string | undefined {
  const leeway = claims.find((claim) => claim.kind === 'leeway');
  const endedAsExpected = claims.some(claimsFailure) === (exitCode !== 0);
  if (leeway && (endedAsExpected || !mayMean(leeway.text, 'alternative'))) return leeway.text;
  if (claims.some((claim) => claim.kind === 'exit' || claimsFailure(claim))) return undefined;
  const mayBeRed = exitCode !== 0 && !claims.some(claimsSuccess);
  const excuses = (text: string) => mayMean(text, 'exception') || (mayBeRed && mayMean(text, 'failure'));
  return claims.flatMap((claim) => (claim.kind === 'unread' ? [claim.text] : [])).find(excuses);
}

function describeRun({ exitCode, summaries, outputMatters }: Evidence): string {
  if (summaries.length > 0) return `${describeTests(summaries)} (exit ${exitCode})`;
  return outputMatters ? `the output is as expected (exit ${exitCode})` : `exit ${exitCode}`;
}
