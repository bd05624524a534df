#!/usr/bin/env node
import module from 'node:module';
import { systemCodeOf } from '../../errors.js';
import { main } from './main.js';

// From Node 22.1, the chunks that a command loads need not be compiled again on every start.
if ('enableCompileCache' in module && typeof module.enableCompileCache === 'function') module.enableCompileCache();

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error) => {
  if (systemCodeOf(error) !== 'EPIPE') throw error;
});

process.exitCode = await main(process.argv.slice(2));
