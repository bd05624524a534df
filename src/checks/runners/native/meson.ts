import { eachMatch, numberIn } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

export const meson: Runner = {
  name: 'meson',
  commands: ['meson test'],
  dryRuns: ['--list'],
  read: eachMatch(/^Ok: +\d+(?:\n(?:Expected Fail|Fail|Unexpected Pass|Skipped|Ignored|Timeout): +\d+)+/gm, count),
  nothingRan: /^No (?:suitable )?tests defined\.$/m,
};

function count(summary: string): Counts {
  const line = (label: string) => numberIn(summary, new RegExp(`^${label}: +(\\d+)`, 'm'));
  return {
    passed: line('Ok'),
    failed: line('Fail') + line('Unexpected Pass') + line('Timeout'),
    skipped: line('Skipped') + line('Ignored') + line('Expected Fail'),
  };
}
