import { eachMatch, numberFirst, numberIn } from '../counts.js';
import type { Runner } from '../runner.js';

export const cucumber: Runner = {
  name: 'cucumber',
  commands: ['cucumber', 'cucumber-js'],
  dryRuns: ['--dry-run', '-d'],
  read: eachMatch(/^\d+ [Ss]cenarios?(?: \(\d.*\))?(?=\n\d+ [Ss]teps?\b)/gm, (summary) => {
    const { passed, failed } = numberFirst(summary);
    return { passed, failed, skipped: numberIn(summary, /\d+/) - passed - failed };
  }),
};
