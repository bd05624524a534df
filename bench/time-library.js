// Prints the median milliseconds that validateDocument takes for each file that is named, as JSON.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { validateDocument } from '../dist/documents.js';
import { medianTimes } from './measure.js';

const jobs = process.argv.slice(2).map((file) => {
  const text = fs.readFileSync(file, 'utf8');
  return [file, () => assert.ok(validateDocument(text).ok, `${file} was refused`)];
});
console.log(JSON.stringify(medianTimes(Object.fromEntries(jobs), 21)));
