import { eachMatch, numberFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const nextest: Runner = {
  name: 'nextest',
  commands: ['cargo nextest'],
  filters: ['-E', '--filterset', '--filter-expr'],
  filtersByOperand: true,
  dryRuns: ['--no-run', 'list'],
  read: eachMatch(/^ *Summary \[[ \d.]+s\] [\d/]+ tests? run: .*/gm, numberFirst),
  results: [/^(?:PASS|(?<failed>FAIL)) \[.*\] .* (?<title>\S+)$/gm],
};
