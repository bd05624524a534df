import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/repository.js';

const SOURCE = path.join(PROJECT, 'src');
const ENTRY_POINTS = ['index.ts', 'documents.ts', 'remark.ts'];
/** From the top. Folders in one row do not know of each other. */
const LAYERS = [
  ['hosts', ...ENTRY_POINTS],
  ['engine'],
  ['ask', 'review'],
  ['run'],
  ['documents'],
  ['checks'],
  ['workspace'],
  ['text'],
  ['errors.ts'],
];
const SPECIFIER = /(?:from |import\()'([^']+)'/g;

const files = fs.readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('.ts'));
const partOf = (file) => file.split(path.sep)[0];
const layerOf = (file) => LAYERS.findIndex((parts) => parts.includes(partOf(file)));
const specifiersOf = (file) =>
  [...fs.readFileSync(path.join(SOURCE, file), 'utf8').matchAll(SPECIFIER)].map(([, name]) => name);
const importsOf = (file) =>
  specifiersOf(file)
    .filter((name) => name.startsWith('.') && name.endsWith('.js'))
    .map((name) => path.join(path.dirname(file), name.replace(/js$/, 'ts')));

function reachableFrom(...entries) {
  const found = new Set(entries);
  for (const file of found) for (const imported of importsOf(file)) found.add(imported);
  return [...found];
}

test('every file belongs to a layer', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('imports point down the layers', () => {
  const isAllowed = (from, to) =>
    partOf(from) === partOf(to) || layerOf(to) > layerOf(from) || ENTRY_POINTS.includes(from);
  expect(
    files.flatMap((from) => importsOf(from).flatMap((to) => (isAllowed(from, to) ? [] : `${from} → ${to}`))),
  ).toEqual([]);
});

test('only the decision makes an action or closes a step', () => {
  const holding = (text) => files.filter((file) => fs.readFileSync(path.join(SOURCE, file), 'utf8').includes(text));
  const elsewhere = (list) => list.filter((file) => path.dirname(file) !== path.join('run', 'decide'));
  expect(elsewhere(['actionFor(', 'sendingOf(', "actor: '", "type: 'close-step'"].flatMap(holding))).toEqual([]);
  expect(holding("type: 'step-closed'")).toHaveLength(1);
});

test('planrelay/documents imports nothing from Node', () => {
  expect(reachableFrom('documents.ts').flatMap(specifiersOf).filter(isBuiltin)).toEqual([]);
});

test('every file is reached from an entry point', () => {
  const reached = reachableFrom(...ENTRY_POINTS, path.join('hosts', 'cli', 'bin.ts'));
  expect(files.filter((file) => !reached.includes(file))).toEqual([]);
});

/** The files and packages that importing `entry` loads at once. */
function loadedBy(entry) {
  const VALUE_IMPORT = /^(?:import|export) (?!type )[^;]*?from '([^']+)'/gm;
  const loaded = new Set([path.normalize(entry)]);
  for (const file of loaded) {
    if (!file.endsWith('.ts')) continue;
    for (const [, name] of fs.readFileSync(path.join(SOURCE, file), 'utf8').matchAll(VALUE_IMPORT))
      loaded.add(name.startsWith('.') ? path.join(path.dirname(file), name.replace(/js$/, 'ts')) : name);
  }
  return loaded;
}

test('validating a document loads neither zod nor the markdown writer', () => {
  const loaded = loadedBy('documents/lint/validate.ts');
  expect(['remark-parse', 'zod', 'remark-stringify'].filter((name) => loaded.has(name))).toEqual(['remark-parse']);
});

test('verifying a step loads no markdown parser', () => {
  const loaded = loadedBy('engine/commands/next-step.ts');
  expect(['simple-git', 'remark-parse'].filter((name) => loaded.has(name))).toEqual(['simple-git']);
});
