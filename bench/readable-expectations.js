// How many stated results the judge reads in full. Nothing in the plans is run.
// After `npm run build`: node bench/readable-expectations.js <folder of plans> [--list]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parsePlan } from '../dist/documents.js';
import { importSource } from '../scripts/import-source.js';

const { isReadable, readExpectation } = await importSource('checks/expectations/expectation.ts');

const { positionals, values } = parseArgs({ allowPositionals: true, options: { list: { type: 'boolean' } } });
const [folder] = positionals;
if (!folder) {
  console.error('Usage: node bench/readable-expectations.js <folder of plans> [--list]');
  process.exit(2);
}

const files = readdirSync(folder).filter((name) => name.endsWith('.md'));
const plans = files.map((name) => parsePlan(readFileSync(join(folder, name), 'utf8'))).filter(({ ok }) => ok);
const checks = plans
  .flatMap(({ value }) => [...value.steps.flatMap(({ verify }) => verify), ...value.finalAcceptance])
  .filter(({ command, expected }) => command !== null && expected.trim() !== '')
  .map((check) => ({ ...check, claims: readExpectation(check.expected) }));
const readable = checks.filter(({ claims }) => isReadable(claims));

if (values.list) {
  for (const check of checks)
    console.log(JSON.stringify({ readable: isReadable(check.claims), ...check }, showPatterns));
}
const percent = ((100 * readable.length) / Math.max(1, checks.length)).toFixed(1);
console.log(`${plans.length} of ${files.length} files are plans.`);
console.log(`${readable.length} of ${checks.length} stated results are read in full (${percent}%).`);

function showPatterns(_key, value) {
  return value instanceof RegExp || value === Infinity ? String(value) : value;
}
