import { eachMatch, numberFirst } from '../counts.js';
import { type Runner, SUBTESTS } from '../runner.js';

export const deno: Runner = {
  name: 'deno',
  commands: ['deno test'],
  dryRuns: ['--no-run'],
  read: eachMatch(/^(?:ok|FAILED) \| \d+ passed.*/gm, (summary) => ({
    ...numberFirst(summary),
    ...(summary.includes(' step') && { caveat: SUBTESTS }),
  })),
  nothingRan: /^error: No test modules found/m,
  results: [/^(?<title>.+) \.\.\. (?:ok|(?<failed>FAILED)) \(\w+\)$/gm],
};
