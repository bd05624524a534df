import { type ClaimOf, isInRange, type TestTally } from '../../expectations/claim.js';
import type { TestSummary } from '../../runners/test-summaries.js';
import { type Evidence, linesOf, textOf } from '../evidence.js';
import { doubt, fail, type Objection, TOO_LONG } from '../objection.js';

/** A test that was skipped, or only announced, is named in the output too. */
const NOT_RUN =
  /^(?:# Subtest:|=== RUN|--- SKIP|SKIP |Start +\d+: |Skipped |\[ RUN|\(skip\)|[○↓﹣↩-] )|# (?:SKIP|TODO|skip)\b| SKIPPED\b|\.\.\. (?:ignored|skipped)|\*\*\*(?:Skipped|Not Run)|\((?:[Ss]kipped|Disabled|excluded|PENDING.*)\)| s = S$/;

export function judgeTestsPass({ topic }: ClaimOf<'tests-pass'>, evidence: Evidence): Objection[] {
  return evidence.truncated ? doubt(TOO_LONG) : judgeTopic(topic, evidence);
}

export function judgeTestsFail({ topic }: ClaimOf<'tests-fail'>, evidence: Evidence): Objection[] {
  const { summaries } = evidence;
  const noneFailed = summaries.length > 0 && sumOf(summaries, 'failed') === 0;
  if (noneFailed) return doubt(`the command failed, but no test did: ${describeTests(summaries)}`);
  // Among tests that partly pass, nothing tells which of them failed.
  if (topic.length > 0 && sumOf(summaries, 'passed') > 0)
    return doubt(`the reviewer must see which tests failed: ${describeTests(summaries)}`);
  return judgeTopic(topic, evidence);
}

export function judgeTestCount({ tally, range }: ClaimOf<'test-count'>, evidence: Evidence): Objection[] {
  const { summaries, truncated } = evidence;
  if (truncated) return doubt(TOO_LONG);
  if (summaries.length === 0) return doubt('the output has no test summary that planrelay can read');
  const noneFailed = tally === 'failed' && range.max === 0;
  if (!noneFailed && summaries.some(({ counted }) => !counted))
    return doubt('the runner did not count its tests (go needs -v, and Gradle `testLogging`)');
  const counted = tally === 'total' && saysAllPass(evidence) ? 'passed' : tally;
  if (isInRange(sumOf(summaries, counted), range)) return [];
  if (isInRange(sumOf(summaries, tally), range))
    return doubt(`the count includes tests that did not pass: ${describeTests(summaries)}`);
  const caveat = summaries.find((summary) => summary.caveat)?.caveat;
  if (caveat) return doubt(`${describeTests(summaries)}, but ${caveat}`);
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

function judgeTopic(topic: string[], evidence: Evidence): Objection[] {
  if (topic.length === 0) return [];
  const shown = [evidence.command, evidence.banners, ...linesOfTestsRun(evidence)].join('\n').toLowerCase();
  if (topic.every((word) => shown.includes(word.toLowerCase()))) return [];
  return doubt(`neither the command nor its output shows that these are the "${topic.join(' ')}" tests`);
}

export function sumOf(summaries: TestSummary[], tally: TestTally): number {
  const countOf = (one: TestSummary) => (tally === 'total' ? one.passed + one.failed + one.skipped : one[tally]);
  return summaries.reduce((total, one) => total + countOf(one), 0);
}
