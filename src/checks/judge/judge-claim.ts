import type { Claim, ClaimOf } from '../expectations/claim.js';
import type { TeamRunner } from '../runners/team-runner-schema.js';
import { judgeMissing } from './claims/cause.js';
import { judgeNumber, judgeTestFiles } from './claims/counts.js';
import { judgeErrorSort } from './claims/error.js';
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
import { judgeTestCount, judgeTestsFail, judgeTestsPass } from './claims/tests.js';
import { judgeText } from './claims/text.js';
import { judgeScope, type WorkFacts } from './claims/work.js';
import { judgeOnlyChanged } from './commands/listed-changes.js';
import type { Evidence } from './evidence.js';
import { doubt, type Objection, quote } from './objection.js';

export type JudgeOptions = {
  /** False once the work is done, when a test-first check can no longer be seen to fail. */
  redObservable: boolean;
  testPattern: PatternTester;
  /** For a path from the folder that the command ran in; `undefined` where there are no files to look at. */
  exists: (path: string) => boolean | undefined;
  /** Absent outside a run. */
  work: WorkFacts | undefined;
  runners?: TeamRunner[];
};

/** Sets one claim against the evidence. */
export function judgeClaim(claim: Claim, evidence: Evidence, options: JudgeOptions): Objection[] {
  const objections = judgeStatement(claim, evidence, options);
  return claim.loose ? objections.flatMap(({ reason }) => doubt(reason)) : objections;
}

function judgeAny({ options: choices, text }: ClaimOf<'any'>, evidence: Evidence, options: JudgeOptions): Objection[] {
  const holds = (claim: Claim) => judgeClaim(claim, evidence, options).length === 0;
  return choices.some((claims) => claims.every(holds)) ? [] : doubt(`the output does not show ${quote(text)}`);
}

function judgeStatement(claim: Claim, evidence: Evidence, options: JudgeOptions): Objection[] {
  const { testPattern, exists, work } = options;
  switch (claim.kind) {
    case 'success':
      return judgeSuccess(evidence);
    case 'failure':
    case 'exit':
    case 'leeway':
    case 'allowance':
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
      return doubt(`exit ${evidence.exitCode}; the reviewer must judge ${quote(claim.text)}`);
  }
}
