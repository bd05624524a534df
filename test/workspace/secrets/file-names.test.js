import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { runPlan } from '../../../src/engine/commands/run-plan.js';
import { createMasker } from '../../../src/workspace/secrets/masker.js';
import { repository } from '../../support/repository.js';

const TOKEN = `ghp_${randomBytes(18).toString('hex')}`;
const CHECK = { command: 'true', expected: 'exit 0' };
const PLAN = {
  goal: 'Save it.',
  context: 'Small.',
  doNot: ['Rush'],
  steps: [{ title: 'Save', files: ['a.txt'], change: 'Save it.', verify: [CHECK] }],
  finalAcceptance: [CHECK],
  stopConditions: ['Unsure'],
};

test.each([
  ['inline', 1],
  ['spilled', 500],
])('a token in a file name reaches neither the review nor its %s patch', async (kind, lines) => {
  const repo = repository();
  repo.write(`dump_${TOKEN}.txt`, 'x\n'.repeat(lines));
  repo.write(`${TOKEN}.env`, 'A=1\n');
  const { markdown, review } = await runPlan(PLAN, { cwd: repo.root });
  expect(review.diff.kind).toBe(kind);
  const patch = review.diff.patch ?? repo.read(review.diff.path);
  expect(patch).toContain('+++ b/dump_[MASKED].txt\n');
  expect(markdown + patch).not.toContain(TOKEN);
});

test('a password that is also the name of a folder stays in names', async () => {
  const masker = await createMasker(repository({ '.env': 'DB_PASSWORD=cornershop\nKEY=plum-41-x9\n' }));
  expect(await masker.names('cornershop/plum-41-x9.sql')).toBe('cornershop/[MASKED].sql');
});
