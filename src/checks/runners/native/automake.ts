import { eachMatch, numberIn, wordFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const automake: Runner = {
  name: 'automake',
  read: eachMatch(/^# TOTAL: \d+(?:\n# (?:X?PASS|SKIP|X?FAIL|ERROR): +\d+)+/gm, (summary) => {
    const { passed, failed } = wordFirst(summary);
    return { passed, failed, skipped: numberIn(summary, /\d+/) - passed - failed };
  }),
  results: [/^(?:PASS|(?<failed>FAIL)): (?<title>.+)$/gm],
  reportsParts: true,
};
