import { readFile } from 'node:fs/promises';
import { expectsFailure, readExpectation } from '../../checks/expectations/expectation.js';
import { hasName, readTestResults } from '../../checks/runners/test-results.js';
import { readTestSummaries, type TestSummary } from '../../checks/runners/test-summaries.js';
import type { CheckRecord } from '../../run/events.js';
import type { TestRun } from '../../run/stored-values.js';
import { plainText } from '../../text/plain-text.js';
import { maskerFor } from '../report/mask.js';
import type { Session } from '../session.js';

/** A runner names a file in the place of its tests when it cannot load it, as before the code that it imports exists. */
const NAMES_A_FILE = /^\S+\.[a-z]{1,4}$/;

/** What a check's whole output says of tests that are meant to fail first. Nothing, in a run that has no such tests. */
export async function readTestRun(
  { run, root }: Session,
  { command, expected, status, exitCode }: CheckRecord,
  logFile: string,
): Promise<TestRun | undefined> {
  const reds = [...run.earlierRounds, run.round]
    .flatMap(({ stages }) => stages.flatMap(({ testRuns }) => Object.values(testRuns)))
    .filter(({ isRed }) => isRed);
  const mayBeRed = status !== 'FAIL' && expectsFailure(readExpectation(expected));
  if (command === null || status === 'NOT RUN' || (!mayBeRed && reds.length === 0)) return undefined;

  // Without its log, a check shows nothing of its tests.
  const output = await readFile(logFile, 'utf8').then(plainText, () => '');
  const summaries = readTestSummaries(output, command, run.settings.runners);
  if (summaries.length === 0) return undefined;
  const [passed, failed, skipped] = [
    total(summaries, 'passed'),
    total(summaries, 'failed'),
    total(summaries, 'skipped'),
  ];
  const results = readTestResults(output.split('\n').map((line) => line.trim()));
  const passing = results.filter((result) => result.passed);
  const failing = results.filter((result) => !result.passed && !NAMES_A_FILE.test(result.title));
  const isRed = mayBeRed && (failed > 0 || exitCode !== 0);
  const failedNames = isRed ? [...new Set(failing.map(({ title }) => title))] : [];
  const isCounted = summaries.every(({ counted }) => counted);
  const namesAll = isCounted && passing.length >= passed;
  const hasPassed = (name: string) =>
    passing.some((result) => hasName(result, name) || hasName({ ...result, title: name }, result.title)) &&
    !failing.some(({ title }) => title === name);
  return {
    ...{ isRed, passed, failed, skipped, isCounted },
    failedNames: await Promise.all(failedNames.map(maskerFor(root))),
    passedNames: namesAll ? reds.flatMap(({ failedNames }) => failedNames).filter(hasPassed) : null,
  };
}

function total(summaries: TestSummary[], key: 'passed' | 'failed' | 'skipped'): number {
  return summaries.reduce((sum, summary) => sum + summary[key], 0);
}
