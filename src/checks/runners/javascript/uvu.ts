import { eachMatch, numberIn, wordFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const uvu: Runner = {
  name: 'uvu',
  commands: ['uvu'],
  read: eachMatch(/^ {2}Total: +\d+\n {2}Passed: +\d+\n {2}Skipped: +\d+$/gm, (summary) => {
    const counts = wordFirst(summary);
    return { ...counts, failed: numberIn(summary, /\d+/) - counts.passed };
  }),
};
