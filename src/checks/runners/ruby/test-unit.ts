import { eachMatch, totalFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const testUnit: Runner = {
  name: 'test-unit',
  read: eachMatch(/^\d+ tests, \d+ assertions, \d+ failures, \d+ errors, \d+ pendings, \d+ omissions/gm, totalFirst),
};
