import type { Command } from 'commander';
import { type JsonFlag, jsonOption } from '../options.js';

interface Flags extends JsonFlag {
  all?: boolean;
  redo?: boolean;
}

export function addUndo(program: Command): void {
  program
    .command('undo')
    .description("restore the files to this step's start")
    .option('--all', "go back to the run's start")
    .option('--redo', 'bring back what the last undo discarded')
    .addOption(jsonOption())
    .action(undo);
}

async function undo(flags: Flags): Promise<void> {
  const { perform, present } = await import('../run/perform.js');
  const { undoRun } = await import('../../../engine/commands/undo-run.js');
  present(await perform(flags, (options) => undoRun({ ...options, all: flags.all, redo: flags.redo })), flags);
}
