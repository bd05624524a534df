import { eachMatch, totalFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const jasmine: Runner = {
  name: 'jasmine',
  commands: ['jasmine', 'jasmine-browser-runner'],
  read: eachMatch(/^\d+ specs?, \d+ failures?(?:, \d+ pending specs?)?$/gm, totalFirst),
  nothingRan: /^No specs found$/m,
};
