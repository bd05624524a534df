import { eachMatch, numberFirst } from '../counts.js';
import type { Runner } from '../runner.js';

export const cargo: Runner = {
  name: 'cargo',
  commands: ['cargo test', 'cargo t', 'cross test', 'wasm-pack test'],
  filtersByOperand: true,
  dryRuns: ['--no-run', '--list'],
  read: eachMatch(/^test result: (?:ok|FAILED)\. .*/gm, numberFirst),
  results: [/^test (?<title>\S+)(?: - should panic)? \.\.\. (?:ok|(?<failed>FAILED))$/gm],
  reportsParts: true,
};
