import { eachMatch, numberFirst } from '../counts.js';
import { type Runner, TICKED_RESULT } from '../runner.js';

export const bun: Runner = {
  name: 'bun',
  commands: ['bun test'],
  filters: ['-t', '--test-name-pattern'],
  read: eachMatch(/^ *\d+ pass$(?:\n *\d+ (?:skip|todo|fail|errors?|filtered out)$)+/gm, numberFirst),
  nothingRan: /^error: regex .* matched 0 tests/m,
  results: [TICKED_RESULT, /^\((?:pass|(?<failed>fail))\) (?<title>.+)$/gm],
};
