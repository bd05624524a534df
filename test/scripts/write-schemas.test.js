import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { validateDocument } from '../../src/documents/lint/validate.js';
import { planText } from '../documents/lint/example-plan.js';
import { PROJECT } from '../support/repository.js';

const FOLDER = path.join(PROJECT, 'dist/schemas');
const accepts = (name, value) =>
  z.fromJSONSchema(JSON.parse(fs.readFileSync(path.join(FOLDER, `${name}.json`), 'utf8'))).safeParse(value).success;

beforeAll(() => {
  execFileSync(process.execPath, [path.join(PROJECT, 'scripts/write-schemas.js')]);
});

test('there is a schema for each kind of document, and for the config', () => {
  const names = ['config', 'plan', 'questions', 'review-reply', 'review-request', 'work-packet', 'work-result'];
  expect(fs.readdirSync(FOLDER).sort()).toEqual(names.map((name) => `${name}.json`));
});

test('the schema of a plan accepts a parsed plan, and no other shape', () => {
  const plan = validateDocument(planText()).value.value;
  expect(accepts('plan', plan)).toBe(true);
  expect(accepts('plan', { ...plan, steps: [] })).toBe(false);
  expect(accepts('plan', { ...plan, goals: '' })).toBe(false);
});

test('the schema of the config needs no setting, and knows the lint rules', () => {
  expect(accepts('config', {})).toBe(true);
  expect(accepts('config', { lint: { 'step-count': 'off' } })).toBe(true);
  expect(accepts('config', { lint: { 'step-cuont': 'off' } })).toBe(false);
});
