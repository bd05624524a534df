import { eachMatch, numberFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const pythonDoctest: Runner = {
  name: 'Python doctest',
  commands: ['doctest'],
  read: eachMatch(/^\d+ tests? in \d+ items?\.\n\d+ passed(?: and \d+ failed)?\.$/gm, numberFirst),
  advice: 'give doctest -v',
};
