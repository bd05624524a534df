import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAbort } from './commands/abort.js';
import { addApply } from './commands/apply.js';
import { addAsk } from './commands/ask.js';
import { addDiff } from './commands/diff.js';
import { addDrive } from './commands/drive.js';
import { addInit } from './commands/init.js';
import { addLoad } from './commands/load.js';
import { addLoop } from './commands/loop.js';
import { addMcp } from './commands/mcp.js';
import { addNext } from './commands/next.js';
import { addParse } from './commands/parse.js';
import { addRender } from './commands/render.js';
import { addReview } from './commands/review.js';
import { addRun } from './commands/run.js';
import { addStatus } from './commands/status.js';
import { addSummary } from './commands/summary.js';
import { addUndo } from './commands/undo.js';
import { addValidate } from './commands/validate.js';

const GROUPS = {
  'Start:': [addInit, addAsk, addMcp],
  'Step by step:': [addLoad, addNext, addReview, addStatus, addDiff, addSummary, addUndo, addAbort],
  'In one go:': [addApply, addRun, addDrive, addLoop],
  'Documents:': [addValidate, addParse, addRender],
};

/**
 * Runs one command line in the current folder, and returns its exit code. It prints, but leaves the process running
 * and its exit code as it was. `argv` holds the arguments alone, or is `process.argv` whole.
 */
export async function main(argv: string[] = process.argv): Promise<number> {
  const args = argv[0] === process.argv[0] || argv[0] === 'node' ? argv.slice(2) : argv;
  const hostsCode = process.exitCode;
  process.exitCode = 0;
  try {
    await runCommand(args);
    return Number(process.exitCode);
  } finally {
    process.exitCode = hostsCode;
  }
}

async function runCommand(args: string[]): Promise<void> {
  const program = new Command('planrelay')
    .description(manifest.description)
    .version(manifest.version)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const [heading, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const add of commands) add(program);
  }

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    const isHelp = error instanceof CommanderError && (error.exitCode === 0 || error.code === 'commander.help');
    if (isHelp) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else {
      const { reportError } = await import('./report-error.js');
      await reportError(error, args);
    }
  }
}
