import { countMatches, eachMatch, eachRun, numberFirst, numberIn, restPassed, totalFirst } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

const EXECUTED = /^[ \t]*Executed \d+ tests?, with .*failures? \(\d+ unexpected\).*/gm;
const WHOLE_RUN = /(?<=^Test Suite '(?:All|Selected) tests' (?:passed|failed).*\n)[ \t]*Executed \d+ tests?, with .*/gm;
const TESTING_SUMMARY = /^(?:\S+ +)?Test run with \d+ tests? (?:in \d+ suites? )?(?:passed|failed) after .*/gm;
const TESTING_SKIPPED = /^(?:\S+ +)?Test .+ skipped(?:\.|: .*)$/gm;
const TESTING_FAILED = /^(?:\S+ +)?Test .+ failed after /gm;

/** XCTest and Swift Testing. `swift test` runs both, and one of them usually has no tests. */
export const swift: Runner = {
  name: 'swift',
  commands: ['swift', 'xcodebuild'],
  tasks: /^test(?:-without-building)?$/,
  dryRuns: ['--list-tests', 'list'],
  read: (output, command) => [...readXcTest(output), ...eachRun(TESTING_SUMMARY, countTesting)(output, command)],
  nothingRan: /^warning: No matching test cases were run/m,
  results: [
    /^Test [Cc]ase '.*[ .](?<title>\w+)(?:\]|\(\))?' (?:passed|(?<failed>failed))\b.*/gm,
    /^\S+ +Test "?(?<title>(?!run with ).+?)(?:"|\(\)) (?:passed|(?<failed>failed)) after .*/gm,
  ],
  reportsParts: true,
  advice: 'run it without --parallel and -quiet',
};

/** Every suite has a count, and the last is for all of them. */
function readXcTest(output: string): Counts[] {
  if (!output.includes('Executed ')) return [];
  const runs = eachMatch(WHOLE_RUN, countXcTest)(output);
  return runs.length > 0 ? runs : eachMatch(EXECUTED, countXcTest)(output).slice(-1);
}

function countXcTest(summary: string): Counts {
  const counts = totalFirst(summary);
  return numberFirst(summary).failed > 0 ? { ...counts, caveat: 'XCTest counts each assertion that failed' } : counts;
}

function countTesting(summary: string, before: string): Counts {
  const skipped = countMatches(before, TESTING_SKIPPED);
  const failed = summary.includes('failed after') ? Math.max(1, countMatches(before, TESTING_FAILED)) : 0;
  const counts = restPassed(numberIn(summary, /with (\d+)/), { failed, skipped });
  return skipped + failed > 0 ? { ...counts, caveat: 'Swift Testing gives only a total' } : counts;
}
