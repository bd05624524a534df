import { eachMatch, numberIn, restPassed, wordFirst } from '../counts.js';
import type { Runner } from '../runner.js';

/** A module's total. The line for one class goes on with its time. */
const SUMMARY = /^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/gm;

export const maven: Runner = {
  name: 'maven',
  commands: ['mvn', 'mvnw', 'mvnd'],
  tasks: /^(?:surefire:|failsafe:)?(?:integration-)?test$/,
  filters: ['-Dtest', '-Dit.test'],
  read: eachMatch(SUMMARY, (summary) => restPassed(numberIn(summary, /\d+/), wordFirst(summary))),
  nothingRan: /^\[INFO\] (?:No tests to run|Tests are skipped)\.$/m,
  reportsParts: true,
  builds: true,
  advice: 'run it without -q',
};
