import { countMatches, eachRun, numberFirst, numberIn } from '../counts.js';
import { type Counts, type Runner, TICKED_RESULT } from '../runner.js';

const SUMMARY =
  /(?:^ {2}\d+ (?:tests? (?:passed|failed|skipped|todo|remained pending.*)|hooks? failed|known failures?|uncaught exceptions?|unhandled rejections?)$\n?)+/gm;
const BROKE = /^ {2}\d+ (?:hooks?|uncaught|unhandled|tests? remained) /gm;
const KNOWN_FAILURES = /(\d+) known/;
const PASSED = /^ {2}✔ (?!\[expected fail\])/gm;

export const ava: Runner = {
  name: 'ava',
  commands: ['ava'],
  read: eachRun(SUMMARY, count),
  nothingRan: /^ *[✘✖] (?:No tests found in|Couldn.t find any (?:matching tests|files to test))/m,
  results: [TICKED_RESULT],
};

/** After a failure, the summary leaves out how many passed. */
function count(summary: string, before: string): Counts {
  const { passed, failed, skipped } = numberFirst(summary);
  return {
    passed: failed > 0 ? countMatches(before, PASSED) : passed,
    failed: failed + countMatches(summary, BROKE),
    skipped: skipped + numberIn(summary, KNOWN_FAILURES),
  };
}
