#!/usr/bin/env node
import module from 'node:module';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { systemCodeOf } from '../errors.js';
import { addAbort } from './commands/abort.js';
import { addAsk } from './commands/ask.js';
import { addDrive } from './commands/drive.js';
import { addInit } from './commands/init.js';
import { addLoad } from './commands/load.js';
import { addLoop } from './commands/loop.js';
import { addNext } from './commands/next.js';
import { addParse } from './commands/parse.js';
import { addRender } from './commands/render.js';
import { addReview } from './commands/review.js';
import { addRun } from './commands/run.js';
import { addStatus } from './commands/status.js';
import { addUndo } from './commands/undo.js';
import { addValidate } from './commands/validate.js';

const GROUPS = {
  'Start:': [addInit, addAsk],
  'Step by step:': [addLoad, addNext, addReview, addStatus, addUndo, addAbort],
  'In one go:': [addRun, addDrive, addLoop],
  'Documents:': [addValidate, addParse, addRender],
};

// From Node 22.1, the chunks that a command loads need not be compiled again on every start.
if ('enableCompileCache' in module && typeof module.enableCompileCache === 'function') module.enableCompileCache();

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error) => {
  if (systemCodeOf(error) !== 'EPIPE') throw error;
});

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
  await program.parseAsync();
} catch (error) {
  const isHelp = error instanceof CommanderError && (error.exitCode === 0 || error.code === 'commander.help');
  if (isHelp) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { reportError } = await import('./report-error.js');
    await reportError(error, process.argv.slice(2));
  }
}
