import { eachMatch, filesAndTests } from '../counts.js';
import { type Runner, TICKED_RESULT } from '../runner.js';

export const jest: Runner = {
  name: 'jest',
  commands: ['jest', 'react-scripts test'],
  filters: ['-t', '--testNamePattern'],
  dryRuns: ['--listTests', '--showConfig'],
  read: eachMatch(/^(?:Test Suites: .*\n)?Tests: +\d.*\btotal$/gm, filesAndTests),
  nothingRan: /^No tests found\b/m,
  results: [TICKED_RESULT],
};
