import { KNOWN_RUNNERS } from './known-runners.js';
import { separateTasks } from './workspace-tools.js';

/** What a runner said about one test. The title may start with the names of its file and its suites. */
export type TestResult = { title: string; line: string; passed: boolean };

const RESULT_LINES = [...new Set(KNOWN_RUNNERS.flatMap(({ results = [] }) => results))];
/** A longer line is no result, and some patterns would be slow on it. */
const MAX_LINE_LENGTH = 1000;
const DURATION = / [([]?[\d.]+ ?m?s[)\]]?$/;
const TAP_ESCAPE = /\\(?=[#\\])/g;
const AFTER_SUITE = [' > ', ' › ', '::'];

/** The single tests that the trimmed lines of an output report as passed or failed. */
export function readTestResults(lines: string[]): TestResult[] {
  const ofTasks = separateTasks(lines.filter((line) => line.length <= MAX_LINE_LENGTH).join('\n')).split('\n');
  const output = ofTasks.map((line) => line.trim()).join('\n');
  // Two runners may know the same line, which is still one result.
  const byLine = new Map<number, TestResult>();
  for (const pattern of RESULT_LINES) {
    for (const { 0: line, index, groups } of output.matchAll(pattern)) {
      const title = (groups?.title ?? '').replace(DURATION, '').replace(TAP_ESCAPE, '');
      const isMoreExact = title.length < (byLine.get(index)?.title.length ?? Infinity);
      if (isMoreExact) byLine.set(index, { title, line, passed: groups?.failed === undefined });
    }
  }
  return [...byLine.values()];
}

/** `parses empty input` is not the test `empty input`. */
export function hasName({ title }: TestResult, name: string): boolean {
  return title === name || AFTER_SUITE.some((separator) => title.endsWith(separator + name));
}
