import { eachMatch, numberFirst, wordFirst } from '../counts.js';
import { type Runner, TICKED_RESULT } from '../runner.js';

const readText = eachMatch(
  /^ *\d+ passing(?: \(\w+\))?$(?:\n *\d+ (?:pending|failing)$)*|^ *\d+ failing$/gm,
  numberFirst,
);
const readJson = eachMatch(/^ {4}"passes": \d+,\n {4}"pending": \d+,\n {4}"failures": \d+/gm, wordFirst);

export const mocha: Runner = {
  name: 'mocha',
  commands: ['mocha', '_mocha', 'cypress run', 'hardhat test'],
  dryRuns: ['--dry-run'],
  read: (output) => [...readText(output), ...readJson(output)],
  nothingRan: /^Error: No test files found\b/m,
  results: [TICKED_RESULT],
};
