import { buildReview, nextStep } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { loaded } from '../../support/runs.js';

export const BROKEN = 'export const add = (a, b) => a - b;\n';
export const FIXED = 'export const add = (a, b) => a + b;\n';
export const SOUND = 'assert.equal(add(2, 3), 5);';
export const EMPTY = 'assert.equal(add(2, 0), 2);';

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
  const { proof } = await repo.call(buildReview, { prove: undefined, ...options });
  return proof.map(({ without, reason }) => `${without}: ${reason}`);
}

/** The review, and the commands that were started in a copy for it. */
export async function watchedReview(repo, options) {
  const tried = [];
  const onEvent = ({ type, command }) => type === 'proof-started' && tried.push(command);
  return { ...(await repo.call(buildReview, { onEvent, prove: undefined, ...options })), tried };
}
