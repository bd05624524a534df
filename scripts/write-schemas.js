// Writes a JSON Schema for each kind of document, and for the config, from the built library.
import fs from 'node:fs';
import * as z from 'zod';
import { documentSchema } from '../dist/documents.js';
import { importSource } from './import-source.js';

const { configSchema } = await importSource('run/config/config.ts');

const FOLDER = new URL('../dist/schemas/', import.meta.url);

const values = documentSchema.options.map(({ shape }) => [shape.kind.value, shape.value]);
fs.mkdirSync(FOLDER, { recursive: true });
for (const [name, schema] of [...values, ['config', configSchema]]) {
  // As input, a setting that has a default is optional.
  const json = { title: `planrelay ${name}`, ...z.toJSONSchema(schema, { io: 'input' }) };
  fs.writeFileSync(new URL(`${name}.json`, FOLDER), `${JSON.stringify(json, null, 2)}\n`);
}
