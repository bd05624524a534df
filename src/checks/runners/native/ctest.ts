import { countMatches, eachMatch, numberIn } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

/** With the list of tests that did not run, which follows the times. */
const SUMMARY =
  /^\d+% tests passed(?:, \d+ tests? failed)? out of \d+$(?:\n(?!Test project |\d+% tests passed).*){0,5000}/gm;

export const ctest: Runner = {
  name: 'ctest',
  commands: ['ctest'],
  filters: ['-R', '--tests-regex'],
  dryRuns: ['-N', '--show-only'],
  read: eachMatch(SUMMARY, count),
  nothingRan: /^No (?:tests were found!!!|test configuration file found!)/m,
  results: [/^\d+\/\d+ Test +#\d+: (?<title>\S+) \.* *(?:Passed|(?<failed>\*\*\*(?:Failed|Exception|Timeout))).*/gm],
  advice: 'run it without -Q',
};

/** Its "100% tests passed" includes those that were skipped, and leaves out those that are disabled. */
function count(summary: string): Counts {
  const failed = numberIn(summary, /(\d+) tests? failed/);
  const skipped = countMatches(summary, /^[ \t]*\d+ - .* \(Skipped\)/gm);
  const disabled = countMatches(summary, /^[ \t]*\d+ - .* \(Disabled\)/gm);
  return { passed: numberIn(summary, /out of (\d+)/) - failed - skipped, failed, skipped: skipped + disabled };
}
