import { eachMatch, totalFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const minitest: Runner = {
  name: 'minitest',
  commands: ['minitest', 'rails test'],
  filters: ['-n', '--name'],
  read: eachMatch(/^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips$/gm, totalFirst),
  results: [/^\S+#(?<title>.+) = [\d.]+ s = (?:\.|(?<failed>[FE]))$/gm],
};
