import { eachMatch, numberFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const busted: Runner = {
  name: 'busted',
  commands: ['busted'],
  dryRuns: ['--list', '-l'],
  read: eachMatch(/^\d+ success(?:es)? \/ \d+ failures? \/ \d+ errors? \/ \d+ pending/gm, numberFirst),
};
