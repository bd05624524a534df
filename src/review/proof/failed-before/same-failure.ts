import { sumOf } from '../../../checks/judge/claims/tests.js';
import { readTestResults } from '../../../checks/runners/test-results.js';
import { readTestSummaries } from '../../../checks/runners/test-summaries.js';
import type { Attempt } from '../conclude.js';

/** Times differ from run to run, and an edit moves lines. */
const VARIES = /[\d.]+ ?(?:ms|s|seconds)\b|duration_ms:? [\d.]+|(?<=[:(,]|line |^)\d+(?=[:,)]| +\|)|0x[\da-f]+/g;
const TELLS_THE_CAUSE = /Error|Exception|\berror\b|assert|expected|panicked|^E /i;

/** Whether all that is wrong `now` was wrong `before`. A failure that the work adds to an old one is a new failure. */
export function failsTheSameWay(before: Attempt, now: Attempt): boolean {
  if (before.status !== 'FAIL' || before.exitCode !== now.exitCode) return false;
  if (countFailed(before) !== countFailed(now)) return false;
  const [old, current] = [signsOf(before), signsOf(now)];
  if (countFailed(now) === 0) return old.length === current.length && current.every((sign, at) => sign === old[at]);
  const known = new Set(old);
  return current.length > 0 && current.every((sign) => known.has(sign));
}

/** New tests that pass change the output, so of a test run only the failed tests and their errors count. */
function signsOf(attempt: Attempt): string[] {
  const lines = attempt.output.split('\n').map((line) => line.trim());
  const settle = (texts: string[]) => texts.flatMap((text) => text.replace(VARIES, '') || []).sort();
  if (countFailed(attempt) === 0) return settle(lines);
  const results = readTestResults(lines);
  const passed = results.filter((result) => result.passed).map(({ title }) => title);
  const causes = lines.filter((line) => TELLS_THE_CAUSE.test(line) && !passed.some((title) => line.includes(title)));
  return settle([...results.filter((result) => !result.passed).map(({ title }) => title), ...causes]);
}

function countFailed({ output }: Attempt): number {
  return sumOf(readTestSummaries(output), 'failed');
}
