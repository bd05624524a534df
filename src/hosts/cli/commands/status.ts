import type { Command } from 'commander';
import { type JsonFlag, jsonOption } from '../options.js';

export function addStatus(program: Command): void {
  program
    .command('status')
    .description('show the goal, the steps and what is next; changes nothing')
    .addOption(jsonOption())
    .action(status);
}

async function status(flags: JsonFlag): Promise<void> {
  const { perform, present } = await import('../run/perform.js');
  const { readStatus } = await import('../../../engine/commands/read-status.js');
  present(await perform(flags, readStatus), flags);
}
