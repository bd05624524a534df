import { eachMatch, numberFirst } from '../counts.js';
import { type Runner, TICKED_RESULT } from '../runner.js';

export const pest: Runner = {
  name: 'pest',
  commands: ['pest', 'artisan test'],
  read: eachMatch(/^ *Tests: +\d+ [a-z]+(?:, \d+ [a-z]+)*(?<! total)(?: \(\d+ assertions?\))?$/gm, numberFirst),
  results: [TICKED_RESULT],
};
