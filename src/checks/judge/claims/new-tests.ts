import { type ClaimOf, isInRange } from '../../expectations/claim.js';
import type { NewTest } from '../../runners/new-tests.js';
import type { KnownTest } from '../../runners/test-inventory.js';
import { hasName, readTestResults, type TestResult } from '../../runners/test-results.js';
import { type Evidence, linesOf, textOf } from '../evidence.js';
import { doubt, type Objection, quote } from '../objection.js';
import { sumOf } from './tests.js';
import { NO_SNAPSHOTS, type WorkFacts } from './work.js';

/** Any other option may select among the tests of a file. */
const SELECTS_NO_TEST = /^(?:-[qsvx]+|--(?:test|run|quiet|verbose)?|(?!-)(?:(?!::).)*)$/;
/** Summaries do not count these as skipped. */
const LEFT_OUT = /\b[1-9]\d* (?:deselected|filtered out)\b/;
const AROUND_PATH = /\s+(?:\.\/)?|::/;
const PYTHON_MODULE = /^python[\d.]* -m /;

export function judgeNewTests(
  claim: ClaimOf<'new-tests'>,
  evidence: Evidence,
  work: WorkFacts | undefined,
): Objection[] {
  if (!work) return doubt(`${NO_SNAPSHOTS} which tests are new`);
  const added = work.newTests.filter(({ file }) => claim.file === undefined || file === claim.file);
  if (!isInRange(added.length, claim.range)) return doubt(`the diff shows ${added.length} new tests for this step`);
  const output = textOf(evidence, 'either');
  const results = readTestResults(linesOf(output));
  const words = new Set(`${evidence.command}\n${output}`.split(AROUND_PATH));
  const inNamedFiles = work.allTests.filter(({ file }) => words.has(file));
  const operands = new Set(evidence.command.split(AROUND_PATH));
  const isAmong = (some: TestResult[], test: NewTest) => isReported(test, some, namesakesOf(test, work, operands));

  if (claim.fail) {
    const failures = results.filter(({ passed }) => !passed);
    const areTheFailures =
      added.length === sumOf(evidence.summaries, 'failed') && added.every((test) => isAmong(failures, test));
    return areTheFailures ? [] : doubt('the output does not show that the new tests, and no others, failed');
  }
  const passes = results.filter(({ passed }) => passed);
  const counted = findCounted(inNamedFiles, evidence);
  const isCounted = ({ file, name }: NewTest) => {
    const definitions = inNamedFiles.filter((test) => test.file === file && test.name === name);
    return definitions.length > 0 && definitions.every((test) => counted.has(test));
  };
  const unseen = added.find((test) => !isAmong(passes, test) && !isCounted(test));
  return unseen ? doubt(`the output does not show that the new test ${quote(unseen.name)} ran`) : [];
}

/** The tests that a result with this name may be about. A command that names the test's file narrows them down. */
function namesakesOf({ file, name }: NewTest, { allTests }: WorkFacts, operands: Set<string>): KnownTest[] {
  const namesakes = allTests.filter((test) => test.name === name);
  const isSelected = operands.has(file) && namesakes.every((test) => test.file !== file || test.place !== 'unclear');
  return isSelected ? namesakes.filter((test) => operands.has(test.file)) : namesakes;
}

/** Where tests share a name, one result may be another's, unless it names the file. */
function isReported({ file, name }: NewTest, results: TestResult[], namesakes: KnownTest[]): boolean {
  const inFile = namesakes.filter((test) => test.file === file);
  const named = results.filter((result) => hasName(result, name));
  const withFile = named.filter(({ line }) => line.split(AROUND_PATH).includes(file));
  return inFile.length > 0 && (named.length >= namesakes.length || withFile.length >= inFile.length);
}

/** The tests of the named files that the summary vouches for: nothing was left out, and its count covers them all. */
function findCounted(tests: KnownTest[], evidence: Evidence): Set<KnownTest> {
  const { summaries } = evidence;
  const isUnittest = summaries.some(({ runner }) => runner === 'unittest');
  const collected = tests.filter(({ place }) => place === 'suite' || (place === 'top-level' && !isUnittest));
  const isWhole =
    wordsOf(evidence).every((word) => SELECTS_NO_TEST.test(word)) &&
    sumOf(summaries, 'skipped') === 0 &&
    !LEFT_OUT.test(textOf(evidence, 'either'));
  return new Set(isWhole && sumOf(summaries, 'passed') >= collected.length ? collected : []);
}

function wordsOf({ commands }: Evidence): string[] {
  return commands.flatMap((command) => command.words.join(' ').replace(PYTHON_MODULE, '').split(' '));
}
