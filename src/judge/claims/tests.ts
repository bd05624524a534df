import { type ClaimOf, claimsFailure, isInRange, type TestTally } from '../../expectations/claim.js';
import { readTestSummaries, type TestSummary } from '../../runners/test-summaries.js';
import { mayRunNoTests } from '../../shell-syntax/programs.js';
import { type Evidence, linesOf, textOf } from '../evidence.js';
import { doubt, type Finding, fail, TOO_LONG } from '../finding.js';

/** cargo prints a summary for each target, and most crates have one with no tests. */
const HAS_EMPTY_PARTS = 'cargo';
/** A test that was skipped, or only announced, is named in the output too. */
const NOT_RUN =
  /^(?:# Subtest:|=== RUN|--- SKIP|SKIP |\(skip\)|[○↓﹣-] )|# (?:SKIP|TODO)\b| SKIPPED\b|\.\.\. (?:ignored|skipped)/;

/** A run with failures, or without tests, is no success, whatever the exit code says. */
export function judgeTestRun({ summaries, claims, commands }: Evidence): Finding[] {
  const quoted = claims.flatMap((claim) => (claim.kind === 'text' ? readTestSummaries(claim.text) : []));
  const aboutTests = claims.some(({ kind }) => kind === 'tests-pass' || kind === 'test-count');
  const asQuoted = !aboutTests && quoted.some(({ passed, failed }) => failed > 0 || passed === 0);
  if (summaries.length === 0 || asQuoted) return [];
  const failureWanted = claims.some(claimsFailure) || (!aboutTests && commands.every(({ negated }) => negated));

  if (sumOf(summaries, 'failed') > 0) return failureWanted ? [] : fail(describeTests(summaries));
  if (sumOf(summaries, 'passed') === 0) {
    const reason = sumOf(summaries, 'skipped') > 0 ? 'no test ran: all were skipped' : 'no test ran';
    return aboutTests && !failureWanted ? fail(reason) : doubt(reason);
  }
  const idle = summaries.some(({ runner, passed }) => passed === 0 && runner !== HAS_EMPTY_PARTS);
  return idle ? doubt('one of the test runs ran no test') : [];
}

export function judgeTestsPass({ topic }: ClaimOf<'tests-pass'>, evidence: Evidence): Finding[] {
  if (evidence.truncated) return doubt(TOO_LONG);
  if (evidence.summaries.length === 0 && evidence.commands.some(mayRunNoTests))
    return doubt('the output does not show that any test ran');
  return judgeTopic(topic, evidence);
}

export function judgeTestsFail({ topic }: ClaimOf<'tests-fail'>, evidence: Evidence): Finding[] {
  const { summaries } = evidence;
  const noneFailed = summaries.length > 0 && sumOf(summaries, 'failed') === 0;
  if (noneFailed) return doubt(`the command failed, but no test did: ${describeTests(summaries)}`);
  // Among tests that partly pass, nothing tells which of them failed.
  if (topic.length > 0 && sumOf(summaries, 'passed') > 0)
    return doubt(`a reader must see which tests failed: ${describeTests(summaries)}`);
  return judgeTopic(topic, evidence);
}

export function judgeTestCount({ tally, range }: ClaimOf<'test-count'>, evidence: Evidence): Finding[] {
  const { summaries, truncated } = evidence;
  if (truncated) return doubt(TOO_LONG);
  if (summaries.length === 0) return doubt('the output has no test summary that planrelay can read');
  const noneFailed = tally === 'failed' && range.max === 0;
  if (!noneFailed && summaries.some(({ counted }) => !counted))
    return doubt('the runner did not count its tests (go needs -v)');
  const counted = tally === 'total' && saysAllPass(evidence) ? 'passed' : tally;
  if (isInRange(sumOf(summaries, counted), range)) return [];
  if (isInRange(sumOf(summaries, tally), range))
    return doubt(`the count includes tests that did not pass: ${describeTests(summaries)}`);
  const fitsOneRun = summaries.length > 1 && summaries.some((summary) => isInRange(sumOf([summary], tally), range));
  return fitsOneRun
    ? doubt(`the count fits one test run, but together they have ${describeTests(summaries)}`)
    : fail(describeTests(summaries));
}

/** As in `1 passed, 1 failed`. */
export function describeTests(summaries: TestSummary[]): string {
  if (summaries.some(({ counted }) => !counted))
    return sumOf(summaries, 'failed') > 0 ? 'tests failed' : 'tests passed';
  const shown = (['passed', 'failed', 'skipped'] as const).filter(
    (tally) => tally === 'passed' || sumOf(summaries, tally) > 0,
  );
  return shown.map((tally) => `${sumOf(summaries, tally)} ${tally}`).join(', ');
}

/** The output, less the lines that name a test which did not run. */
function linesOfTestsRun(evidence: Evidence): string[] {
  return linesOf(textOf(evidence, 'either')).filter((line) => !NOT_RUN.test(line));
}

/** As in `PASS (4 tests)`, where no other count makes room for skipped tests. */
function saysAllPass({ claims }: Evidence): boolean {
  const isItemised = claims.some((claim) => claim.kind === 'test-count' && ['passed', 'skipped'].includes(claim.tally));
  return !isItemised && claims.some(({ kind }) => kind === 'success' || kind === 'tests-pass');
}

function judgeTopic(topic: string[], evidence: Evidence): Finding[] {
  if (topic.length === 0) return [];
  const shown = [evidence.command, evidence.banners, ...linesOfTestsRun(evidence)].join('\n').toLowerCase();
  if (topic.every((word) => shown.includes(word.toLowerCase()))) return [];
  return doubt(`neither the command nor its output shows that these are the "${topic.join(' ')}" tests`);
}

export function sumOf(summaries: TestSummary[], tally: TestTally): number {
  const countOf = (one: TestSummary) => (tally === 'total' ? one.passed + one.failed + one.skipped : one[tally]);
  return summaries.reduce((total, one) => total + countOf(one), 0);
}
