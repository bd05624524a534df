import type { Command } from 'commander';
import { type JsonFlag, jsonOption } from '../options.js';

export function addAbort(program: Command): void {
  program.command('abort').description('archive the run and leave the files').addOption(jsonOption()).action(abort);
}

async function abort(flags: JsonFlag): Promise<void> {
  const { perform, present } = await import('../run/perform.js');
  const { abortRun } = await import('../../../engine/commands/abort-run.js');
  present(await perform(flags, abortRun), flags);
}
