/** What a test runner said about one run. */
export type TestSummary = {
  runner: string;
  passed: number;
  /** With errors, and files that could not be loaded. */
  failed: number;
  skipped: number;
  /** False when the runner does not count single tests, so that the numbers only tell none from some. */
  counted: boolean;
};

type Counts = Partial<Omit<TestSummary, 'runner'>>;

type Runner = {
  name: string;
  /** Matches once for each run, from the start of a line. */
  summary: RegExp;
  /** By default, the counts are the `2 passed, 1 failed` in the match. */
  read?: (summary: string, output: string) => Counts;
};

const TALLIES: [tally: 'passed' | 'failed' | 'skipped', words: string][] = [
  ['passed', 'pass(?:ed|ing)?|succeeded|xpassed'],
  ['failed', 'fail(?:ed|ing|ures?)?|errors?|cancelled|timed out'],
  ['skipped', 'skip(?:ped)?|pending|ignored|todo|xfailed|expected fail(?:ures)?'],
];
const NUMBER_FIRST = TALLIES.map(([tally, words]) => ({
  tally,
  pattern: new RegExp(`(?<![\\d.])(\\d+) (?:${words})\\b`, 'gi'),
}));
const WORD_FIRST = TALLIES.map(([tally, words]) => ({
  tally,
  pattern: new RegExp(`(?<!expected )\\b(?:${words})[:= ] *(\\d+)`, 'gi'),
}));

/** The `web:test: ` that a monorepo tool puts before each line. */
const WORKSPACE_PREFIX = /^[\w@/.-]+[: ]test[\w:-]*: /gm;
const FILES_LINE = /^ *Test (?:Files|Suites:) .*/m;
const GO_TEST = /^--- (?<result>PASS|FAIL|SKIP): /gm;
/** Run without a package name, go says that nothing ran before the package's line, and not in it. */
const GO_PACKAGE =
  /^(?:testing: warning: no tests to run\nPASS\n)?(?<result>ok|FAIL)[ \t]+\S+[ \t]+(?:[\d.]+s|\(cached\)|\[\w+ failed\]).*/gm;
/**
 * node:test reports a file that holds no test as one test that passed, and from Node 22 on also a file whose tests were
 * all filtered out. A suite that is named after a file comes right below its own tests.
 */
const NODE_EMPTY_FILE =
  /^(?<!^ +(?:1\.\.\d+|[✔✖﹣] .*)\n)(?:ok \d+ -|✔) (?:\S+|\/.+|.+\/[^\s/]+[._-]test)\.[cm]?[jt]s(?: \(|$)/gm;
const RAN = /^Ran (\d+)/;

const RUNNERS: Runner[] = [
  {
    name: 'node:test',
    summary: /^[#ℹ] pass +\d+(?:\n[#ℹ] (?:fail|cancelled|skipped|todo) +\d+)*|^[#ℹ] fail +\d+$/gm,
    read: readNodeTest,
  },
  {
    name: 'vitest',
    summary: /^(?: *Test Files {2}.*\n)? *Tests {2}(?:\d+ [a-z].*|no tests)(?:\n *Errors {2}\d+ errors?)?/gm,
    read: readWithFiles,
  },
  { name: 'jest', summary: /^(?:Test Suites: .*\n)?Tests: +\d.*\btotal$/gm, read: readWithFiles },
  { name: 'mocha', summary: /^ *\d+ passing(?: \(\w+\))?$(?:\n *\d+ (?:pending|failing)$)*|^ *\d+ failing$/gm },
  { name: 'bun', summary: /^ *\d+ pass$(?:\n *\d+ (?:skip|todo|fail|errors?|filtered out)$)+/gm },
  {
    // Also the form that Playwright and many home-made scripts print.
    name: 'pytest',
    summary:
      /^[= ]*(?:(?:Results?|Summary): +)?(?:\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed)|\d+ errors?(?= in [\d.]+s))(?:, \d+ [a-z ]{1,20}?)*(?: in [\d.]+ ?s\w*)?(?: \([\w:.]+\))?[= ]*$/gm,
  },
  { name: 'unittest', summary: /^Ran \d+ tests? in [\d.]+s\n+(?:OK|FAILED|NO TESTS RAN).*/gm, read: readUnittest },
  { name: 'cargo', summary: /^test result: (?:ok|FAILED)\. .*/gm },
  { name: 'nextest', summary: /^ *Summary \[[ \d.]+s\] [\d/]+ tests? run: .*/gm },
  {
    name: 'dotnet',
    summary: /^(?:(?:Passed|Failed|Skipped)! +- Failed:|Test summary: total:|Total tests: \d+, passed:).*/gm,
    read: (summary) => tally(summary, WORD_FIRST),
  },
];

/** Ways to say that there was nothing to run, in place of a summary. */
const NO_TESTS =
  /^(?:No tests? (?:files )?found\b|(?:Error: )?[Nn]o tests?(?: specified| yet)?$|0 (?:examples|tests), |[= ]*no tests ran in |No test (?:is available|matches the given)|error: regex .* matched 0 tests|Could not find '|testing: warning: no tests to run|\?[ \t]+\S+[ \t]+\[no test files\])/m;
const NOTHING = { passed: 0, failed: 0, skipped: 0, counted: true };

/** Every test summary in the output of a command. */
export function readTestSummaries(text: string): TestSummary[] {
  const output = withoutWorkspacePrefixes(text);
  const summaries = RUNNERS.flatMap(({ name, summary, read = (match: string) => tally(match) }) =>
    [...output.matchAll(summary)].map(([match]) => ({ ...NOTHING, runner: name, ...read(match, output) })),
  );
  const go = readGo(output);
  if (go) return [...summaries, { ...NOTHING, runner: 'go', ...go }];
  return NO_TESTS.test(output) ? [...summaries, { ...NOTHING, runner: 'unknown' }] : summaries;
}

export function withoutWorkspacePrefixes(text: string): string {
  return text.replace(WORKSPACE_PREFIX, '');
}

function tally(summary: string, patterns = NUMBER_FIRST): typeof NOTHING {
  const counts = { ...NOTHING };
  for (const { tally: name, pattern } of patterns) {
    for (const [, count] of summary.matchAll(pattern)) counts[name] += Number(count);
  }
  return counts;
}

function readNodeTest(summary: string, output: string): Counts {
  const counts = tally(summary, WORD_FIRST);
  const emptyFiles = output.match(NODE_EMPTY_FILE)?.length ?? 0;
  return emptyFiles >= counts.passed ? { ...counts, passed: 0 } : counts;
}

/** A file that fails to load has no failed test of its own. */
function readWithFiles(summary: string): Counts {
  const tests = tally(summary.replace(FILES_LINE, ''));
  return { ...tests, failed: tests.failed || tally(summary).failed };
}

function readUnittest(summary: string): Counts {
  const { skipped, failed } = tally(summary, WORD_FIRST);
  const passed = Math.max(0, Number(RAN.exec(summary)?.[1]) - failed - skipped);
  return { passed, skipped, failed: summary.includes('FAILED') ? Math.max(1, failed) : failed };
}

/** go has no total, and names the tests that pass only under `-v`. */
function readGo(output: string): Counts | undefined {
  const tests = [...output.matchAll(GO_TEST)].map(({ groups }) => groups?.result);
  const packages = [...output.matchAll(GO_PACKAGE)].map(({ 0: report, groups }) =>
    report.includes('no tests to run') ? 'SKIP' : groups?.result,
  );
  if (tests.length + packages.length === 0) return undefined;
  const count = (results: (string | undefined)[], wanted: string) =>
    results.filter((result) => result === wanted).length;
  const failed = count(tests, 'FAIL') || count(packages, 'FAIL');
  const verbose = output.includes('=== RUN ') || tests.some((result) => result !== 'FAIL');
  if (verbose) return { passed: count(tests, 'PASS'), failed, skipped: count(tests, 'SKIP') };
  return { passed: count(packages, 'ok'), failed, counted: false };
}
