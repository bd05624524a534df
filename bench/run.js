// Usage: npm run bench [-- row...]. Prints a markdown table; progress goes to standard error.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { measureApply } from './rows/apply.js';
import { measureAsk, measureFinding } from './rows/ask.js';
import { measureChangedFiles } from './rows/changed-files.js';
import { measureEdits } from './rows/edits.js';
import { measureJob } from './rows/job.js';
import { measureMemory } from './rows/memory.js';
import { measureNext } from './rows/next.js';
import { measureScaling } from './rows/scaling.js';
import { measureManyPlans, measureOnePlan, measureRealPlans } from './rows/validate.js';

/** Each takes an empty folder, and returns lines of `{ work, target, result, met, detail }`. */
const ROWS = {
  one: measureOnePlan,
  many: measureManyPlans,
  real: measureRealPlans,
  scaling: measureScaling,
  next: measureNext,
  apply: measureApply,
  changed: measureChangedFiles,
  ask: measureAsk,
  find: measureFinding,
  job: measureJob,
  memory: measureMemory,
  edits: measureEdits,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
const unknown = chosen.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}

const lines = chosen.flatMap(measureRow);
console.log(
  `Node ${process.version}, ${os.type()} ${os.arch()}, ${os.availableParallelism()} × ${os.cpus()[0]?.model}\n`,
);
console.log('| work | target | result | met | detail |\n|---|---|---|---|---|');
for (const { work, target, result, met, detail } of lines) {
  console.log(`| ${work} | ${target} | ${result} | ${met ? 'yes' : 'no'} | ${detail} |`);
}

function measureRow(name) {
  console.error(`Measuring ${name}…`);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'planrelay-bench-'));
  try {
    return ROWS[name](folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
