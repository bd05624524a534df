import { countMatches, eachRun, numberIn, restPassed } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

const SKIPPED = /^ok \d+ .*# skip/gim;

export const prove: Runner = {
  name: 'prove',
  commands: ['prove'],
  dryRuns: ['--dry', '-D'],
  read: eachRun(/^Files=\d+, Tests=\d+, .*\nResult: \w+/gm, count),
};

/** It names the tests that were skipped only under `-v`. */
function count(summary: string, before: string): Counts {
  const failures = Array.from(before.matchAll(/ Failed: (\d+)\)$/gm), ([, failed]) => Number(failed));
  const named = failures.reduce((sum, failed) => sum + failed, 0);
  const failed = summary.endsWith('FAIL') ? Math.max(1, named) : 0;
  return restPassed(numberIn(summary, /Tests=(\d+)/), { failed, skipped: countMatches(before, SKIPPED) });
}
