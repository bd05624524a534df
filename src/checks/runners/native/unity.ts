import { eachMatch, totalFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const unity: Runner = {
  name: 'unity',
  read: eachMatch(/^\d+ Tests \d+ Failures \d+ Ignored\b/gm, totalFirst),
  results: [
    /^\S+:\d+:(?<title>\w+):(?:PASS|(?<failed>FAIL))\b.*/gm,
    // With its fixtures, a test has a group, and one that passes is named only under -v.
    /^(?:\S+:\d+:)?TEST\(\w+, (?<title>\w+)\)(?: PASS|.*:(?<failed>FAIL)\b).*/gm,
  ],
  yieldsTo: ['ctest', 'meson'],
};
