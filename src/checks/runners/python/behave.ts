import { eachMatch, numberFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const behave: Runner = {
  name: 'behave',
  commands: ['behave'],
  filters: ['-n', '--name', '-t', '--tags'],
  dryRuns: ['--dry-run', '-d'],
  read: eachMatch(/^\d+ scenarios? passed, \d+ failed.*/gm, (line) => numberFirst(line.replace(/ scenarios?/, ''))),
};
