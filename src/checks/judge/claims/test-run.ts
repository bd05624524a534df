import { type Claim, claimsFailure } from '../../expectations/claim.js';
import { filtersByName, findDryRun } from '../../runners/test-options.js';
import { readTestSummaries, runnerOf } from '../../runners/test-summaries.js';
import type { Evidence } from '../evidence.js';
import { doubt, fail, type Objection, quote } from '../objection.js';
import { describeTests, sumOf } from './tests.js';

const NO_EVIDENCE = 'the output does not show that any test ran';
const NX_HIDES_OUTPUT = /^Output of \d+ successful tasks? w\w+ not shown/m;

/** A run with failures, or without tests, is no success, whatever the exit code says. */
export function judgeTestRun(evidence: Evidence): Objection[] {
  const { summaries, claims, commands, exitCode } = evidence;
  const quoted = claims.flatMap((claim) => (claim.kind === 'text' ? readTestSummaries(claim.text) : []));
  const aboutTests = claims.some(({ kind }) => kind === 'tests-pass' || kind === 'test-count');
  const asQuoted = !aboutTests && quoted.some(({ passed, failed }) => failed > 0 || passed === 0);
  if (asQuoted) return [];
  const failureWanted = claims.some(claimsFailure) || (!aboutTests && commands.every(({ negated }) => negated));
  const needsEvidence = !failureWanted && exitCode === 0 && claims.some((claim) => saysTestsPass(claim, evidence));
  if (summaries.length === 0) return needsEvidence ? doubt(explainSilence(evidence)) : [];

  if (sumOf(summaries, 'failed') > 0) return failureWanted ? [] : fail(describeTests(summaries));
  if (sumOf(summaries, 'passed') === 0) {
    const caveat = summaries.find((summary) => summary.caveat)?.caveat;
    if (caveat) return doubt(`${NO_EVIDENCE}: ${caveat}`);
    const reason = sumOf(summaries, 'skipped') > 0 ? 'no test ran: all were skipped' : 'no test ran';
    return aboutTests && !failureWanted ? fail(reason) : doubt(reason);
  }
  const isIdle = summaries.some((summary) => summary.passed === 0 && !runnerOf(summary)?.reportsParts);
  if (isIdle) return doubt('one of the test runs ran no test');
  const dryRun = (needsEvidence || aboutTests) && findDryRun(evidence);
  if (dryRun) return doubt(`under ${quote(dryRun)}, no test runs`);
  return needsEvidence ? [...findSilentRun(evidence), ...judgeSkipped(evidence)] : [];
}

/** A bare "passes" is about tests only when the command runs some. `exit 0` is about the status alone. */
function saysTestsPass(claim: Claim, { testCommands }: Evidence): boolean {
  if (claim.kind === 'tests-pass' && !claim.unnamed) return true;
  return (claim.kind === 'tests-pass' || claim.kind === 'success') && testCommands.length > 0;
}

function explainSilence({ testCommands, stdout }: Evidence): string {
  if (NX_HIDES_OUTPUT.test(stdout)) return `${NO_EVIDENCE}; give Nx --output-style=static`;
  const advice = testCommands[0]?.runner?.advice;
  return advice ? `${NO_EVIDENCE}; if some did, ${advice}` : NO_EVIDENCE;
}

/** In `pytest && npm test`, one summary does not speak for both. The parts of one run count as one. */
function findSilentRun({ testCommands, summaries }: Evidence): Objection[] {
  const certain = testCommands.filter(({ command }) => command.before !== '||' && command.conditionals.length === 0);
  const passing = summaries.filter(({ passed }) => passed > 0);
  let runs = 0;
  for (const name of new Set(passing.map(({ runner }) => runner))) {
    const own = passing.filter(({ runner }) => runner === name).length;
    const starts = certain.filter(({ runner }) => runner?.name === name && runner.reportsParts).length;
    runs += starts > 0 ? Math.min(own, starts) : own;
  }
  return runs < certain.length
    ? doubt(`only ${runs} of the ${certain.length} test commands showed that tests ran`)
    : [];
}

/** A suite that is mostly skipped, as for want of a database, has not shown much. */
function judgeSkipped(evidence: Evidence): Objection[] {
  const { summaries, claims } = evidence;
  const isForeseen = claims.some((claim) => claim.kind === 'test-count' && claim.tally === 'skipped');
  const isMostlySkipped = sumOf(summaries, 'skipped') > sumOf(summaries, 'passed');
  if (!isMostlySkipped || isForeseen || filtersByName(evidence)) return [];
  return doubt(`more tests were skipped than passed: ${describeTests(summaries)}`);
}
