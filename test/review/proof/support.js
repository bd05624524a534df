import fs from 'node:fs';
import path from 'node:path';
import { vi } from 'vitest';
import { buildReview, nextStep } from '../../../src/index.js';
import { folder, repository } from '../../support/repository.js';
import { loaded } from '../../support/runs.js';

export const BROKEN = 'export const add = (a, b) => a - b;\n';
export const FIXED = 'export const add = (a, b) => a + b;\n';
export const SOUND = 'assert.equal(add(2, 3), 5);';
export const EMPTY = 'assert.equal(add(2, 0), 2);';

/** As on a machine that refuses them. Returns the variables, which are also set for this test. */
export function refuseConfinement() {
  const bin = folder();
  for (const name of ['bwrap', 'sandbox-exec'])
    fs.writeFileSync(path.join(bin, name), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const env = { PATH: bin + path.delimiter + process.env.PATH, XDG_STATE_HOME: folder() };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return env;
}

export function testOf(body, from = './add.mjs') {
  return `import assert from 'node:assert';\nimport test from 'node:test';\nimport { add } from '${from}';\ntest('adds', () => { ${body} });\n`;
}

/** A run in which one step has written `edits` and run `checks`. `start` is a repository, or its files. */
export async function worked(start, edits, checks, options) {
  const repo = await loaded([[Object.keys(edits), ...checks]], options, start.root ? start : repository(start));
  for (const [name, text] of Object.entries(edits)) repo.write(name, text);
  await repo.call(nextStep);
  return repo;
}

export function fixed(body, checks = [['node --test', '1 passed']], start = { 'add.mjs': BROKEN }) {
  return worked(start, { 'add.mjs': FIXED, 'add.test.mjs': testOf(body) }, checks);
}

/** Each of the review's proofs, as `without: reason`. */
export async function proofsOf(repo, options) {
  const { proof } = await repo.call(buildReview, { prove: true, ...options });
  return proof.map(({ without, reason }) => `${without}: ${reason}`);
}

/** The review, and what the copy held each time that a command was started in it. */
export async function watchedReview(repo, options) {
  const tried = [];
  const onEvent = ({ type, variant }) => type === 'proof-started' && tried.push(variant);
  return { ...(await repo.call(buildReview, { onEvent, prove: true, ...options })), tried };
}
