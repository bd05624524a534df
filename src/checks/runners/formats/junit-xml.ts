import { countMatches, restPassed } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

/** A report that `cat` prints may be from any time. */
const ASKS_FOR_IT = /(?:reporter|formatter|-R|-F)[= ][jx]unit\b/;
const OPENS = /^<testsuites?[ >]/m;
const CLOSES = /^<\/testsuites?>$/m;

/** A JUnit report that is printed, and not written to a file. */
export const junitXml: Runner = {
  name: 'JUnit XML',
  filters: ['-t', '--testNamePattern', '--filter'],
  dryRuns: ['--dry-run'],
  read,
  yieldsTo: ['node:test', 'vitest', 'jest', 'mocha', 'pytest', 'maven', 'gradle', 'deno', 'phpunit'],
};

function read(output: string, command: string): Counts[] {
  if (!ASKS_FOR_IT.test(command) || !OPENS.test(output) || !CLOSES.test(output)) return [];
  const failed = countMatches(output, /<(?:failure|error)[ />]/g);
  const skipped = countMatches(output, /<skipped[ />]/g);
  return [restPassed(countMatches(output, /<testcase /g), { failed, skipped })];
}
