import { eachMatch, totalFirst } from '../counts.js';
import type { Runner } from '../runner.js';

/** Its JSON report quotes the same line. */
const SUMMARY =
  /(?:^|(?<="summary_line":"))\d+ examples?, \d+ failures?(?:, \d+ pending)?(?:, \d+ errors? occurred)?/gm;

export const rspec: Runner = {
  name: 'rspec',
  commands: ['rspec', 'parallel_rspec'],
  filters: ['-e', '--example'],
  dryRuns: ['--dry-run'],
  read: eachMatch(SUMMARY, totalFirst),
};
