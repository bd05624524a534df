import { readFile } from 'node:fs/promises';
import { expectsFailure, readExpectation } from '../../checks/expectations/expectation.js';
import { hasName, readTestResults, type TestResult } from '../../checks/runners/test-results.js';
import { readTestSummaries, type TestSummary } from '../../checks/runners/test-summaries.js';
import type { CheckRecord } from '../../run/events.js';
import { allRounds } from '../../run/progress/phase.js';
import type { TestRun } from '../../run/stored-values.js';
import { plainText } from '../../text/plain-text.js';
import { maskerFor } from '../report/mask.js';
import type { Session } from '../session.js';
import { readAllTests } from './work-facts.js';

/** What a check's whole output says of tests that are meant to fail first. Nothing, in a run that has no such tests. */
export async function readTestRun(
  session: Session,
  { command, expected, status, exitCode }: CheckRecord,
  logFile: string,
): Promise<TestRun | undefined> {
  const { run, root } = session;
  const reds = allRounds(run)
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
  const isRed = mayBeRed && (failed > 0 || exitCode !== 0);
  const failedNames = isRed ? await nameFailures(session, results, failed) : [];
  const isCounted = summaries.every(({ counted }) => counted);
  const namesAll = isCounted && results.filter((result) => result.passed).length >= passed;
  const hasPassed = (name: string) => statusOf(name, results) === 'passed';
  const redNames = reds.flatMap(({ failedNames }) => failedNames);
  return {
    ...{ isRed, passed, failed, skipped, isCounted },
    failedNames: await Promise.all(failedNames.map(maskerFor(root))),
    passedNames: namesAll ? redNames.filter(hasPassed) : null,
    ...(!namesAll && redNames.length > 0 && { absentNames: await findAbsent(session, redNames, command) }),
  };
}

/** The names that no test file defines any more, or none of those that the command names. */
async function findAbsent(session: Session, names: string[], command: string): Promise<string[]> {
  const tests = await readAllTests(session, (await session.observer.look()).tree);
  const named = tests.filter(({ file }) => command.includes(file));
  const reached = named.length > 0 ? named : tests;
  return names.filter((name) => !reached.some((test) => test.name === name));
}

/**
 * Runners also mark headings, suites, pending tests and files that did not load as failed. So only a name that a test
 * file defines counts, and none does if there are more of them than failures.
 */
async function nameFailures(session: Session, results: TestResult[], count: number): Promise<string[]> {
  const failures = results.filter(({ passed }) => !passed);
  if (failures.length === 0) return [];
  const defined = new Set((await readAllTests(session, (await session.observer.look()).tree)).map(({ name }) => name));
  const names = [...defined].filter((name) => statusOf(name, failures) && statusOf(name, results) === 'failed');
  return names.length <= count ? names : [];
}

/** `undefined` unless all the tests of that name agree. */
function statusOf(name: string, results: TestResult[]): 'passed' | 'failed' | undefined {
  const own = results.filter((result) => hasName(result, name));
  if (own.length === 0) return undefined;
  if (own.every(({ passed }) => passed)) return 'passed';
  return own.some(({ passed }) => passed) ? undefined : 'failed';
}

function total(summaries: TestSummary[], key: 'passed' | 'failed' | 'skipped'): number {
  return summaries.reduce((sum, summary) => sum + summary[key], 0);
}
