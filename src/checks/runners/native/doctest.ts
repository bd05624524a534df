import { eachMatch, numberFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const doctest: Runner = {
  name: 'doctest',
  filters: ['-tc', '--test-case', '-ts', '--test-suite'],
  read: eachMatch(/^\[doctest\] test cases: .*/gm, numberFirst),
  yieldsTo: ['ctest', 'meson'],
};
