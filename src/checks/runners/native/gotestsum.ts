import { eachMatch, totalFirst } from '../counts.js';
import { type Runner, SUBTESTS } from '../runner.js';

export const gotestsum: Runner = {
  name: 'gotestsum',
  commands: ['gotestsum'],
  read: eachMatch(/^DONE \d+ tests?(?:, \d+ \w+)* in [\dm.]+s$/gm, (summary) => ({
    ...totalFirst(summary),
    caveat: SUBTESTS,
  })),
};
