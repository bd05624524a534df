import type { Counts } from './runner.js';

type Tally = { passed: number; failed: number; skipped: number };

const WORDS: [tally: keyof Tally, words: string][] = [
  ['passed', 'pass(?:ed|ing|es)?|succeeded|success(?:es)?'],
  ['failed', 'fail(?:ed|ing|ures?)?|errors?|cancelled|timed out'],
  ['skipped', 'skip(?:ped|s)?|pendings?|ignored|todo|incomplete|omissions?|xfailed|expected fail(?:ures)?'],
];
const NUMBER_FIRST = compile((words) => `(?<![\\d.])(\\d+) (?:tests? )?(?:${words})\\b`);
const WORD_FIRST = compile((words) => `(?<!expected )\\b(?:${words})"?[:= ] *(\\d+)`);
const FIRST_NUMBER = /\d+/;
const FILES_LINE = /^ *Test (?:Files|Suites:) .*/m;

/** A runner's `read`, for a pattern that matches once for each run. */
export function eachMatch(summary: RegExp, count: (match: string) => Counts): (output: string) => Counts[] {
  return (output) => Array.from(output.matchAll(summary), ([match]) => count(match));
}

/** The same, for a runner whose counts also depend on what it printed before its summary. */
export function eachRun(
  summary: RegExp,
  count: (match: string, before: string, command: string) => Counts,
): (output: string, command: string) => Counts[] {
  return (output, command) => {
    let start = 0;
    return Array.from(output.matchAll(summary), ({ 0: match, index }) => {
      const before = output.slice(start, index);
      start = index + match.length;
      return count(match, before, command);
    });
  };
}

/** Reads `2 passed, 1 failed`. */
export function numberFirst(summary: string): Tally {
  return tally(summary, NUMBER_FIRST);
}

/** Reads `Passed: 2, Failed: 1`. */
export function wordFirst(summary: string): Tally {
  return tally(summary, WORD_FIRST);
}

/** Reads `4 examples, 1 failure, 1 pending`, where the tests that passed are the rest of the first number. */
export function totalFirst(summary: string): Tally {
  return restPassed(numberIn(summary, FIRST_NUMBER), numberFirst(summary));
}

/** Reads a line on files and a line on tests. A file that fails to load has no failed test of its own. */
export function filesAndTests(summary: string): Tally {
  const tests = numberFirst(summary.replace(FILES_LINE, ''));
  return { ...tests, failed: tests.failed || numberFirst(summary).failed };
}

export function restPassed(total: number, { failed, skipped }: Omit<Tally, 'passed'>): Tally {
  return { passed: Math.max(0, total - failed - skipped), failed, skipped };
}

/** The number that the pattern's first group, or else all of it, matches. 0 without a match. */
export function numberIn(text: string, pattern: RegExp): number {
  const match = pattern.exec(text);
  return Number(match?.[1] ?? match?.[0] ?? 0);
}

/** For a pattern with the `g` flag. */
export function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function compile(sourceFor: (words: string) => string): [keyof Tally, RegExp][] {
  return WORDS.map(([name, words]) => [name, new RegExp(sourceFor(words), 'gi')]);
}

function tally(summary: string, patterns: [keyof Tally, RegExp][]): Tally {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const [name, pattern] of patterns) {
    for (const [, count] of summary.matchAll(pattern)) counts[name] += Number(count);
  }
  return counts;
}
