import { eachMatch, filesAndTests } from '../counts.js';
import { type Runner, TICKED_RESULT } from '../runner.js';

const SUMMARY =
  /^(?: *Test Files {2}.*\n)? *Tests {2}(?:\d+ [a-z].*|no tests)(?:\nType Errors .*)?(?:\n *Errors {2}\d+ errors?)?/gm;

export const vitest: Runner = {
  name: 'vitest',
  commands: ['vitest'],
  filters: ['-t', '--testNamePattern'],
  dryRuns: ['list'],
  read: eachMatch(SUMMARY, filesAndTests),
  nothingRan: /^No test files found\b/m,
  results: [TICKED_RESULT, /^(?<failed>FAIL) +(?<title>.+)$/gm],
};
