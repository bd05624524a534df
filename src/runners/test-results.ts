import { withoutWorkspacePrefixes } from './test-summaries.js';

/** What a runner said about one test. The title may start with the names of its file and its suites. */
export type TestResult = { title: string; line: string; passed: boolean };

/** Each row matches the report of one test that ran. `failed` is set when it did not pass. */
const RESULT_LINES = [
  // TAP
  /^(?<failed>not )?ok \d+ (?:- )?(?!.* # (?:SKIP|TODO))(?<title>.+)$/gm,
  // node:test, Vitest, Jest, Mocha, Bun
  /^(?:[✓✔√]|\(pass\)|(?<failed>[✖✕×●]|\(fail\)|\d+\))) (?<title>.+)$/gm,
  // pytest, Gradle
  /^(?<title>\S+::[^\s[]+|\S+ > \w+)\S*(?: .*\])? (?:PASSED|(?<failed>FAILED))\b.*/gm,
  /^(?:\[gw\d+\] \[[ \d]+%\] )?(?:PASSED|(?<failed>FAILED)) (?<title>\S+::[^\s[]+).*/gm,
  // unittest, which puts a docstring on a line of its own
  /^(?<title>test\w*) \([\w.]+\)(?:\n.*)? \.\.\. ok$/gm,
  /^(?<failed>FAIL|ERROR): (?<title>test\w*) \(.*/gm,
  // cargo, nextest, go, dotnet
  /^test (?<title>\S+)(?: - should panic)? \.\.\. (?:ok|(?<failed>FAILED))$/gm,
  /^(?:PASS|(?<failed>FAIL)) \[.*\] .* (?<title>\S+)$/gm,
  /^(?:Passed|(?<failed>Failed)) (?:\S+\.)?(?<title>\w+) \[.*/gm,
  // go, Vitest's list of failures, and home-made scripts
  /^(?:--- )?\[?(?:PASS|(?<failed>FAIL))\]?:? +(?<title>.+)$/gm,
];
const DURATION = / [([]?[\d.]+ ?m?s[)\]]?$/;
const TAP_ESCAPE = /\\(?=[#\\])/g;
const AFTER_SUITE = [' > ', ' › ', '::'];

/** The single tests that the trimmed lines of an output report as passed or failed. */
export function readTestResults(lines: string[]): TestResult[] {
  const output = lines.map((line) => withoutWorkspacePrefixes(line).trim()).join('\n');
  return RESULT_LINES.flatMap((pattern) =>
    Array.from(output.matchAll(pattern), ({ 0: line, groups }) => ({
      title: (groups?.title ?? '').replace(DURATION, '').replace(TAP_ESCAPE, ''),
      line,
      passed: groups?.failed === undefined,
    })),
  );
}

/** `parses empty input` is not the test `empty input`. */
export function hasName({ title }: TestResult, name: string): boolean {
  return title === name || AFTER_SUITE.some((separator) => title.endsWith(separator + name));
}
