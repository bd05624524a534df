import type { Command } from 'commander';
import { type JsonFlag, jsonOption } from '../options.js';
import { print, printJson } from '../output.js';

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description("print the open or latest run's whole change, new files too")
    .addOption(jsonOption())
    .action(diff);
}

async function diff(flags: JsonFlag): Promise<void> {
  const { perform } = await import('../run/perform.js');
  const { printPatch } = await import('../run/print-patch.js');
  const { readDiff } = await import('../../../engine/commands/read-diff.js');
  const result = await perform(flags, readDiff);
  if (flags.json) printJson(result);
  else if (result.patch === '') print('note: The run has changed no file.', process.stderr);
  else printPatch(result.patch);
}
