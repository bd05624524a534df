import { eachRun } from '../counts.js';
import { type Counts, type Runner, SUBTESTS } from '../runner.js';

const PACKAGE = /^(?:ok|FAIL)[ \t]+\S+[ \t]+(?:[\d.]+s|\(cached\)|\[\w+ failed\]).*/gm;
/** What a test prints without a final line break comes before it. */
const TEST = /--- (?<result>PASS|FAIL|SKIP): (?<name>\S+)(?: \(-?[\d.]+s\))?$/gm;
const NO_TESTS = 'no tests to run';
const JSON_EVENT =
  /^\{"(?:Time":"[^"]*",")?Action":"output","Package":"(?<name>[^"]*)".*"Output":"(?<text>(?:[^"\\]|\\.)*)"/gm;
const JSON_ESCAPE = /\\(.)/g;
const ESCAPED: Record<string, string> = { n: '\n', t: '\t' };

export const go: Runner = {
  name: 'go',
  commands: ['go test'],
  filters: ['-run', '--run', '-skip'],
  dryRuns: ['-list', '--list', '-c', '-n', '^$', '-run=^$'],
  read: (output, command) => [output, ...unpackJson(output)].flatMap((text) => readPackages(text, command)),
  nothingRan: /^(?:testing: warning: no tests to run|\?[ \t]+\S+[ \t]+\[no test files\]|\t\S+\t+coverage: 0\.0% )/m,
  results: [
    /--- (?:PASS|(?<failed>FAIL)): (?<title>\S+)(?: \([\d.]+s\))?$/gm,
    /^\{.*"Action":"(?:pass|(?<failed>fail))","Package":"[^"]*","Test":"(?<title>[^"]+)"/gm,
  ],
  reportsParts: true,
  yieldsTo: ['gotestsum'],
};

/** `-json` holds the text of `-v`, with the packages mixed. */
function unpackJson(output: string): string[] {
  const packages = new Map<string | undefined, string>();
  for (const { groups: { name, text = '' } = {} } of output.matchAll(JSON_EVENT)) {
    const unescaped = text.replace(JSON_ESCAPE, (_, character: string) => ESCAPED[character] ?? character);
    packages.set(name, (packages.get(name) ?? '') + unescaped);
  }
  return [...packages.values()];
}

/** A test binary that is run by itself, and output that was filtered, have no line for the package. */
function readPackages(output: string, command: string): Counts[] {
  const packages = eachRun(PACKAGE, count)(output, command);
  return packages.length > 0 || output.search(TEST) < 0 ? packages : [count('', output)];
}

/** go has no total, and names the tests that pass only under `-v`. */
function count(packageLine: string, before: string): Counts {
  if (packageLine.includes(NO_TESTS) || before.includes(`testing: warning: ${NO_TESTS}\nPASS`)) return {};
  const tests = Array.from(before.matchAll(TEST), ({ groups: { result = '', name = '' } = {} }) => ({ result, name }));
  const results = topLevelResults(tests);
  const numberOf = (wanted: string) => results.filter((result) => result === wanted).length;
  const failed = numberOf('FAIL') || Number(packageLine.startsWith('FAIL'));
  const isVerbose = before.includes('=== RUN ') || tests.some(({ result }) => result !== 'FAIL');
  if (!isVerbose) return { passed: Number(packageLine.startsWith('ok')), failed, counted: false };
  const counts = { passed: numberOf('PASS'), failed, skipped: numberOf('SKIP') };
  return tests.length > results.length ? { ...counts, caveat: SUBTESTS } : counts;
}

/** A test whose subtests were all skipped is reported to have passed. */
function topLevelResults(tests: { result: string; name: string }[]): string[] {
  const subtests = tests.filter(({ name }) => name.includes('/'));
  const parentsOf = (some: typeof tests) => new Set(some.map(({ name }) => name.split('/')[0]));
  const [parents, busy] = [parentsOf(subtests), parentsOf(subtests.filter(({ result }) => result !== 'SKIP'))];
  return tests
    .filter(({ name }) => !name.includes('/'))
    .map(({ result, name }) => (result === 'PASS' && parents.has(name) && !busy.has(name) ? 'SKIP' : result));
}
