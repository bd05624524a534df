import { eachMatch, numberIn } from '../counts.js';
import type { Runner } from '../runner.js';

export const lab: Runner = {
  name: 'lab',
  commands: ['lab'],
  filters: ['-g', '--grep', '-i', '--id'],
  dryRuns: ['-d', '--dry'],
  read: eachMatch(
    /^(?:\d+ of )?\d+ tests (?:complete|failed)(?: \(\d+ skipped\))?(?=\nTest duration: )/gm,
    (summary) => {
      const failed = numberIn(summary, /^(\d+) of/);
      return { passed: numberIn(summary, /(\d+) tests/) - failed, failed, skipped: numberIn(summary, /(\d+) skipped/) };
    },
  ),
};
