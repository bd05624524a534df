#!/usr/bin/env node
import { Command } from 'commander';
import { PlanrelayError } from '../errors.js';
import { addAsk } from './commands/ask.js';
import { addInit } from './commands/init.js';
import { addParse } from './commands/parse.js';
import { addRender } from './commands/render.js';
import { addValidate } from './commands/validate.js';
import { print } from './output.js';

const program = new Command('planrelay');
for (const add of [addInit, addAsk, addValidate, addParse, addRender]) add(program);
await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof PlanrelayError)) throw error;
  print(`error: ${error.message}\nNEXT: ${error.hint}`, process.stderr);
  process.exitCode = 2;
});
