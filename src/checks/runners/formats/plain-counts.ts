import { eachMatch, numberFirst, numberIn, wordFirst } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

const COUNTS =
  /(?:^[= ]*(?:(?:Results?|Summary): +)?\d+ (?:passed|failed|skipped)(?:, \d+ [a-z ]{1,20}?)*(?: \([\w:.]+\))?[= ]*$\n?)+/gm;
const WITH_PREFIX_AND_TIME = /^(?:Results?|Summary): +\d+ (?:passed|failed)(?:, \d+ [a-z]+)* in [\d.]+ ?m?s$/gm;
const LABELLED = /^ *Passed: \d+[,|\s]{1,8}Failed: \d+(?:[,|\s]{1,8}Skipped: \d+)?$/gim;
const ALL_PASSED = /^(?:[✓✔✅] )?(?:(?:all )?\d+ tests?|(\d+)\/\1 tests?) passed[.!]?$/gim;
const MENTIONS_FAILURE = /(?<!\b0 )\bfail|[✖✗✘❌]/i;

/** What home-made scripts print: `2 passed, 1 failed`, `Passed: 2, Failed: 1` and `All 2 tests passed`. */
export const plainCounts: Runner = {
  name: 'plain counts',
  read,
  nothingRan: /^(?:(?:Error: )?[Nn]o tests?(?: specified| yet)?$|0 tests, )/m,
  results: [/^\[?(?:PASS|(?<failed>FAIL))\]?:? +(?<title>.+)$/gm],
  yieldsTo: ['playwright', 'ava', 'dotnet', 'uvu', 'exunit'],
};

function read(output: string): Counts[] {
  const runs = [
    ...eachMatch(COUNTS, numberFirst)(output),
    ...eachMatch(WITH_PREFIX_AND_TIME, numberFirst)(output),
    ...eachMatch(LABELLED, wordFirst)(output),
  ];
  // A line that counts only passes says nothing of the failures around it.
  if (runs.length > 0 || MENTIONS_FAILURE.test(output)) return runs;
  return eachMatch(ALL_PASSED, (line) => ({ passed: numberIn(line, /\d+/) }))(output);
}
